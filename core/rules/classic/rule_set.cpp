#include "core/rules/classic/disasters.h"
#include "core/rules/classic/parameters.h"
#include "core/rules/classic/simulation.h"

#include <QJsonObject>
#include <QLocale>

#include <cmath>

namespace holm::classic {
namespace {

double yearAt(Tick tick) {
    return kFirstYear + static_cast<double>(tick) / kTicksPerYear;
}

QString dateText(Tick tick) {
    const Tick month = (tick % kTicksPerYear + kTicksPerYear) % kTicksPerYear / kTicksPerMonth;
    return Tr::tr("%1 %2", "month and year")
        .arg(QLocale().standaloneMonthName(static_cast<int>(month) + 1, QLocale::ShortFormat))
        .arg(static_cast<qlonglong>(std::floor(yearAt(tick))));
}

QString moneyText(Money money) {
    return (money < 0 ? Tr::tr("−$%1", "money") : Tr::tr("$%1", "money")).arg(numberText(std::abs(money)));
}

constexpr GameKind kGames[]{
    {Tr::mark("Classic"), Tr::mark("Zone the land, lay roads and power, and balance the budget."), nullptr,
     startCity},
};

void addInfo(const City& city, QJsonObject& info) {
    const State& state = simulationOf(city).state;
    info[u"score"] = state.evaluation.score;
    info[u"demand"] = QJsonObject{{u"residential"_s, state.demand.valves[kResidential]},
                                  {u"commercial"_s, state.demand.valves[kCommercial]},
                                  {u"industrial"_s, state.demand.valves[kIndustrial]}};
}

} // namespace

const RuleSet& ruleSet() {
    static const RuleSet rules{
        .key = u"classic"_s,
        .name = Tr::mark("Classic"),

        .buildings = kKinds,
        .covers = {Cover::None, Cover::Network, Cover::Park, Cover::Fountain, Cover::Rubble, Cover::Fire,
                   Cover::Flood, Cover::Radiation},
        .tools = makeTools(),
        .overlays = overlays(),

        .ticksPerYear = kTicksPerYear,
        .ticksPerRecord = kTicksPerMonth,
        .ticksPerSecond = kTicksPerMonth,
        .yearAt = yearAt,
        .dateText = dateText,
        .moneyText = moneyText,

        .measures = measureTable(),
        .disasters = disasterTable(),
        .guideSteps = firstTownSteps,

        .makeSimulation = []() -> std::unique_ptr<Simulation> {
            return std::make_unique<ClassicSimulation>();
        },

        .parameters = kParameters,
        .games = kGames,
        .addInfo = addInfo,
        .adoptBuiltMap = settleLayers,
    };
    return rules;
}

} // namespace holm::classic
