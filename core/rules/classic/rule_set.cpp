#include "core/rules/classic/simulation.h"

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

} // namespace

const RuleSet& ruleSet() {
    static const RuleSet rules{
        .key = u"classic"_s,
        .name = Tr::mark("Classic"),

        .ticksPerYear = kTicksPerYear,
        .ticksPerRecord = kTicksPerMonth,
        .ticksPerSecond = kTicksPerMonth,
        .yearAt = yearAt,
        .dateText = dateText,
        .moneyText = moneyText,

        .makeSimulation = []() -> std::unique_ptr<Simulation> {
            return std::make_unique<ClassicSimulation>();
        },
    };
    return rules;
}

} // namespace holm::classic
