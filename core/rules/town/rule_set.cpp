#include "core/rules/town/simulation.h"

#include <QLocale>

namespace holm::town {
namespace {

QString moneyText(Money money) {
    const QString amount = Tr::tr("$%1M").arg(numberText(std::abs(money)));
    return money < 0 ? QLocale().negativeSign() + amount : amount;
}

} // namespace

const RuleSet& ruleSet() {
    static const RuleSet rules{
        .key = u"town"_s,
        .name = Tr::mark("Town"),

        .ticksPerYear = kTicksPerYear,
        .ticksPerRecord = 1,
        // As on the Spectrum.
        .ticksPerSecond = 4,
        .yearAt = yearOfTick,
        .dateText = [](Tick tick) { return QString::number(static_cast<qint64>(yearOfTick(tick))); },
        .moneyText = moneyText,

        .makeSimulation = []() -> std::unique_ptr<Simulation> { return std::make_unique<TownSimulation>(); },
    };
    return rules;
}

} // namespace holm::town
