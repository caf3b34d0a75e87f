#include "core/model/measures.h"

#include "core/base/keys.h"
#include "core/model/city.h"

#include <QLocale>

namespace holm {
namespace {

/// The measures that have a name in this role, by their places in it.
template <typename Role>
std::vector<const Measure*> measuresIn(const RuleSet& rules, Role Measure::*role) {
    std::vector<const Measure*> found;
    for (const Measure& measure : rules.measures)
        if ((measure.*role).name != nullptr)
            found.push_back(&measure);
    std::ranges::stable_sort(found, {}, [=](const Measure* measure) { return (measure->*role).place; });
    return found;
}

} // namespace

bool Unit::operator==(const Unit& other) const {
    return format == other.format && qstrcmp(name.source, other.name.source) == 0 &&
           qstrcmp(heading.source, other.heading.source) == 0;
}

Measure populationMeasure(Measure::AsColumn column, Measure::AsGoal goal) {
    return {.key = kPopulationKey.toString(),
            .name = Tr::mark("Population"),
            .definition = Tr::mark(
                "Residents and jobs added together, or the residents alone in a Town, which has no jobs."),
            .value = [](const City& city) { return city.simulation().population(); },
            .unit = kPeopleUnit,
            .rank = Measure::Rank::Headline,
            .column = column,
            .goal = goal};
}

std::size_t measureIndex(const RuleSet& rules, QStringView key) {
    return std::ranges::find(rules.measures, key, &Measure::key) - rules.measures.begin();
}

const Measure* findMeasure(const RuleSet& rules, QStringView key) {
    return findRow(rules.measures, key);
}

std::vector<const Measure*> goalMeasures(const RuleSet& rules) {
    return measuresIn(rules, &Measure::goal);
}

std::vector<Column> columnsOf(const City& city) {
    std::vector<Column> columns{{"year", static_cast<double>(city.year())}};
    for (const Measure* measure : measuresIn(city.rules(), &Measure::column))
        columns.push_back({measure->column.name, measure->value(city) / measure->column.divisor});
    return columns;
}

QString explanationOf(const Measure& measure) {
    return u"%1 · %2\n%3"_s.arg(measure.name.text(), measure.unit.name.text(), measure.definition.text());
}

QString valueText(const Measure& measure, double value, const RuleSet& rules) {
    switch (measure.unit.format) {
    case Format::Money: return rules.moneyText(std::llround(value));
    case Format::Percent: return percentText(value, 1);
    case Format::Decimal: return decimalText(value, 2);
    case Format::Whole: break;
    }
    return numberText(std::llround(value));
}

QString differenceText(const Measure& measure, double difference, const RuleSet& rules) {
    const QString size = valueText(measure, std::abs(difference), rules);
    if (size == valueText(measure, 0, rules))
        return u"="_s;
    return (difference < 0 ? QLocale().negativeSign() : QLocale().positiveSign()) + size;
}

} // namespace holm
