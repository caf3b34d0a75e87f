#pragma once

// What each measure of a history is: its key, unit and definition, and how it is charted.

#include "core/model/simulation.h"

namespace holm {

enum class Chart : std::uint8_t { Population, Budget, Balance, Quality };
inline constexpr std::array kCharts{Chart::Population, Chart::Budget, Chart::Balance, Chart::Quality};

/// Measures can share an axis only if they have the same unit.
enum class Unit : std::uint8_t {
    People,
    DollarsPerYear,
    Dollars,
    MillionsPerYear,
    Millions,
    PopulationShare,
    Demand,
    Ratio,
    WeightShare,
    Weight,
    Level,
    Points,
};

enum class Format : std::uint8_t { Whole, Money, Percent, Decimal };

/// The texts of these two are untranslated.
struct UnitSpec {
    Unit unit;
    const char* name;
    Format format;
    /// Of a panel with several measures of this unit; null if there is only one.
    const char* heading = nullptr;
};

struct MeasureSpec {
    /// Income is drawn as bars, and spending as bars that hang below zero.
    enum class Form : std::uint8_t { Line, Income, Spending, Net };
    /// Comparisons have room for the main measures, and those across rule sets only for the headlines.
    enum class Rank : std::uint8_t { Headline, Main, Detail };

    Measure measure;
    /// In files and tables. It is never that of a command-line column with another meaning or unit.
    const char* key;
    const char* name;
    /// One sentence.
    const char* definition;
    Unit unit;
    Chart chart;
    Rank rank = Rank::Detail;
    Form form = Form::Line;
    /// It is drawn in the colour of this cover, or in the city's own.
    Cover colour = Cover::None;
    /// The value that the city must stay under.
    std::optional<double> limit;
    /// Its word in a script's `goal` line.
    const char* goalWord = nullptr;
    bool isLessBetter = false;
};

/// In the order of Measure, which is that of the charts.
std::span<const MeasureSpec> allMeasures();
const MeasureSpec& describe(Measure measure);
const UnitSpec& describe(Unit unit);

Unit unitOf(Measure measure);
QString keyOf(Measure measure);
QString nameOf(Measure measure);
QString definitionOf(Measure measure);
/// Its name, unit and definition, for a tool tip.
QString explanationOf(Measure measure);
/// For the title of an axis.
QString nameOf(Unit unit);
QString headingOf(Unit unit);

/// `rules` are a rule set that has the measure.
QString valueText(Measure measure, double value, const RuleSet& rules);
/// With its sign.
QString differenceText(Measure measure, double difference, const RuleSet& rules);
QString markerText(const Marker& marker, const RuleSet& rules);

bool hasMeasure(const Simulation& rules, Measure measure);

} // namespace holm
