#include "core/analysis/measures.h"

#include "core/base/text.h"
#include "core/classic/disaster_kind.h"

#include <QLocale>

namespace holm {
namespace {

/// Where power is one of the shares to balance, the town grows only under this imbalance.
constexpr double kGrowthLimit = 0.5;

struct Description {
    const char* key;
    const char* name;
    Unit unit;
};

constexpr std::array<Description, kMeasureCount> kDescriptions{{
    {"population", QT_TRANSLATE_NOOP("Holm", "Population"), Unit::People},
    {"residents", QT_TRANSLATE_NOOP("Holm", "Residents"), Unit::People},
    {"shop_workers", QT_TRANSLATE_NOOP("Holm", "Shop workers"), Unit::People},
    {"factory_workers", QT_TRANSLATE_NOOP("Holm", "Factory workers"), Unit::People},
    {"funds", QT_TRANSLATE_NOOP("Holm", "Funds"), Unit::Money},
    {"taxes", QT_TRANSLATE_NOOP("Holm", "Taxes"), Unit::MoneyPerYear},
    {"transport_spending", QT_TRANSLATE_NOOP("Holm", "Transport spending"), Unit::MoneyPerYear},
    {"police_spending", QT_TRANSLATE_NOOP("Holm", "Police spending"), Unit::MoneyPerYear},
    {"fire_spending", QT_TRANSLATE_NOOP("Holm", "Fire spending"), Unit::MoneyPerYear},
    {"cash_flow", QT_TRANSLATE_NOOP("Holm", "Cash flow"), Unit::MoneyPerYear},
    {"residential_share", QT_TRANSLATE_NOOP("Holm", "Residential share"), Unit::Share},
    {"commercial_share", QT_TRANSLATE_NOOP("Holm", "Commercial share"), Unit::Share},
    {"industrial_share", QT_TRANSLATE_NOOP("Holm", "Industrial share"), Unit::Share},
    {"power_share", QT_TRANSLATE_NOOP("Holm", "Power share"), Unit::Share},
    {"residential_demand", QT_TRANSLATE_NOOP("Holm", "Residential demand"), Unit::Demand},
    {"commercial_demand", QT_TRANSLATE_NOOP("Holm", "Commercial demand"), Unit::Demand},
    {"industrial_demand", QT_TRANSLATE_NOOP("Holm", "Industrial demand"), Unit::Demand},
    {"imbalance", QT_TRANSLATE_NOOP("Holm", "Imbalance"), Unit::Ratio},
    {"crime", QT_TRANSLATE_NOOP("Holm", "Crime"), Unit::Level},
    {"pollution", QT_TRANSLATE_NOOP("Holm", "Pollution"), Unit::Level},
    {"land_value", QT_TRANSLATE_NOOP("Holm", "Land value"), Unit::Level},
    {"traffic", QT_TRANSLATE_NOOP("Holm", "Traffic"), Unit::Level},
    {"score", QT_TRANSLATE_NOOP("Holm", "Score"), Unit::Points},
}};

const Description& describe(Measure measure) {
    return kDescriptions[static_cast<int>(measure)];
}

QString currencyOf(const Rules& rules) {
    return rules.moneyText(1).remove(numberText(1)).simplified();
}

} // namespace

Unit unitOf(Measure measure) {
    return describe(measure).unit;
}

QString nameOf(Measure measure) {
    return QCoreApplication::translate("Holm", describe(measure).name);
}

QString keyOf(Measure measure) {
    return QString::fromLatin1(describe(measure).key);
}

QString nameOf(Unit unit, const Rules& rules) {
    switch (unit) {
    case Unit::People: return Tr::tr("People");
    case Unit::Money: return Tr::tr("Money (%1)").arg(currencyOf(rules));
    case Unit::MoneyPerYear: return Tr::tr("%1 a year").arg(currencyOf(rules));
    case Unit::Share: return Tr::tr("Share");
    case Unit::Ratio: return Tr::tr("Ratio");
    case Unit::Level: return Tr::tr("Level");
    case Unit::Demand:
    case Unit::Points: break;
    }
    return Tr::tr("Points");
}

QString valueText(Measure measure, double value, const Rules& rules) {
    switch (unitOf(measure)) {
    case Unit::Money:
    case Unit::MoneyPerYear: return rules.moneyText(std::llround(value));
    case Unit::Share: return percentText(value, 1);
    case Unit::Ratio: return decimalText(value, 2);
    default: return numberText(std::llround(value));
    }
}

QString differenceText(Measure measure, double difference, const Rules& rules) {
    const QString size = valueText(measure, std::abs(difference), rules);
    if (size == valueText(measure, 0, rules))
        return u"="_s;
    return (difference < 0 ? QLocale().negativeSign() : QLocale().positiveSign()) + size;
}

QString markerText(const Marker& marker, const Rules& rules) {
    if (marker.kind == Marker::Kind::Tax)
        return Tr::tr("Tax set to %1").arg(percentText(static_cast<double>(marker.value) / 100));
    if (marker.kind == Marker::Kind::Build)
        return Tr::tr("Built for %1").arg(rules.moneyText(marker.value));
    // A file can hold any number here.
    return classic::nameOf(static_cast<classic::Disaster>(marker.value % classic::kDisasterCount));
}

bool hasMeasure(const Rules& rules, Measure measure) {
    return std::ranges::count(rules.measures(), measure) > 0;
}

bool isUniversal(Measure measure) {
    return unitOf(measure) == Unit::People || unitOf(measure) == Unit::Share;
}

std::optional<double> limitOf(Measure measure, const Rules& rules) {
    if (measure == Measure::Imbalance && hasMeasure(rules, Measure::PowerShare))
        return kGrowthLimit;
    return {};
}

} // namespace holm
