#include "core/model/measures.h"

#include "core/base/text.h"
#include "core/rules/classic/disaster_kind.h"

#include <QLocale>

namespace holm {

Unit unitOf(Measure measure) {
    return describe(measure).unit;
}

QString keyOf(Measure measure) {
    return QString::fromLatin1(describe(measure).key);
}

QString nameOf(Measure measure) {
    return Tr::tr(describe(measure).name);
}

QString definitionOf(Measure measure) {
    return Tr::tr(describe(measure).definition);
}

QString explanationOf(Measure measure) {
    return u"%1 · %2\n%3"_s.arg(nameOf(measure), nameOf(unitOf(measure)), definitionOf(measure));
}

QString nameOf(Unit unit) {
    return Tr::tr(describe(unit).name);
}

QString headingOf(Unit unit) {
    return Tr::tr(describe(unit).heading);
}

QString valueText(Measure measure, double value, const RuleSet& rules) {
    switch (describe(unitOf(measure)).format) {
    case Format::Money: return rules.moneyText(std::llround(value));
    case Format::Percent: return percentText(value, 1);
    case Format::Decimal: return decimalText(value, 2);
    case Format::Whole: break;
    }
    return numberText(std::llround(value));
}

QString differenceText(Measure measure, double difference, const RuleSet& rules) {
    const QString size = valueText(measure, std::abs(difference), rules);
    if (size == valueText(measure, 0, rules))
        return u"="_s;
    return (difference < 0 ? QLocale().negativeSign() : QLocale().positiveSign()) + size;
}

QString markerText(const Marker& marker, const RuleSet& rules) {
    if (marker.kind == Marker::Kind::Tax)
        return Tr::tr("Tax set to %1").arg(percentText(static_cast<double>(marker.value) / 100));
    if (marker.kind == Marker::Kind::Build)
        return Tr::tr("Built for %1").arg(rules.moneyText(marker.value));
    // A file can hold any number here.
    return classic::nameOf(static_cast<classic::Disaster>(marker.value % classic::kDisasterCount));
}

bool hasMeasure(const Simulation& rules, Measure measure) {
    return std::ranges::count(rules.measures(), measure) > 0;
}

} // namespace holm
