#pragma once

// What each measure of a history is called, and how its values are written.

#include "core/city/rules.h"

namespace holm {

/// Measures of one unit can share an axis.
enum class Unit : std::uint8_t { People, Money, MoneyPerYear, Share, Demand, Ratio, Level, Points };

Unit unitOf(Measure measure);
QString nameOf(Measure measure);
/// The untranslated name, as in exported tables.
QString keyOf(Measure measure);
/// For the title of an axis.
QString nameOf(Unit unit, const Rules& rules);

QString valueText(Measure measure, double value, const Rules& rules);
/// With its sign.
QString differenceText(Measure measure, double difference, const Rules& rules);
QString markerText(const Marker& marker, const Rules& rules);

bool hasMeasure(const Rules& rules, Measure measure);
/// Whether a value means the same under every rule set that has the measure.
bool isUniversal(Measure measure);
/// The value that the city must stay under, if there is one.
std::optional<double> limitOf(Measure measure, const Rules& rules);

} // namespace holm
