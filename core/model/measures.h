#pragma once

// The figures of a city. Each is a row of its rule set, and the history, files, charts, goals and the
// command line's tables all follow from those rows.

#include "core/base/text.h"

#include <array>
#include <optional>
#include <vector>

namespace holm {

class City;
struct RuleSet;

enum class Chart : std::uint8_t { Population, Budget, Balance, Quality };
inline constexpr std::array kCharts{Chart::Population, Chart::Budget, Chart::Balance, Chart::Quality};

enum class Format : std::uint8_t { Whole, Money, Percent, Decimal };

/// Measures can share an axis only if they have the same unit.
struct Unit {
    /// The title of the axis.
    Text name;
    Format format = Format::Whole;
    /// Of a panel with several measures of this unit. Without one, the name serves.
    Text heading;

    bool operator==(const Unit& other) const;
};

inline constexpr Unit kPeopleUnit{Tr::mark("People"), Format::Whole, Tr::mark("Population")};

struct Measure {
    /// Income is drawn as bars, and spending as bars that hang below zero.
    enum class Form : std::uint8_t { Line, Income, Spending, Net };
    /// Comparisons have room for the main measures, and those across rule sets only for the headlines.
    enum class Rank : std::uint8_t { Headline, Main, Detail };
    /// Its place and name in the tables of `holm-cli`, and what it is divided by there.
    struct AsColumn {
        int place = 0;
        const char* name = nullptr;
        double divisor = 1;
    };
    /// Its place among the goals that a scenario can have, and its word in a script's `goal` line.
    struct AsGoal {
        int place = 0;
        const char* name = nullptr;
    };
    /// Colours that go well together in a chart.
    static constexpr std::uint32_t kGreen = 0x2f9e78, kBlue = 0x4480d0, kAmber = 0xe3a032, kRed = 0xd1493f,
                                   kViolet = 0x8a63b8;

    /// In files and in a chart's CSV. Two rule sets that use one key mean the same by it, and their
    /// cities are compared by it. It is never the name of a column with another meaning or unit.
    QString key;
    Text name;
    /// One sentence.
    Text definition;
    /// Runs for each record of the history, so it must be quick. NaN if it is not known.
    double (*value)(const City&) = nullptr;
    /// False for one that is only a column, and is in no history or chart.
    bool isKept = true;

    Unit unit;
    Chart chart = Chart::Population;
    Rank rank = Rank::Detail;
    Form form = Form::Line;
    /// As 0xRRGGBB. Without one, it is drawn in the city's colour.
    std::optional<std::uint32_t> colour;
    /// The value that the city must stay under.
    std::optional<double> limit;

    /// Without a name it is no column, or no goal.
    AsColumn column;
    AsGoal goal;
    bool isLessBetter = false;
};

/// The row for Simulation::population(), which is the same in every rule set.
Measure populationMeasure(Measure::AsColumn column = {}, Measure::AsGoal goal = {});
inline constexpr QStringView kPopulationKey = u"population_people";

/// The measure's place in the rule set's table and in its records. If the rule set has no such
/// measure, a place that no record knows.
std::size_t measureIndex(const RuleSet& rules, QStringView key);
/// Null if there is none.
const Measure* findMeasure(const RuleSet& rules, QStringView key);
/// Those that can be goals, in their order. A rule set without any has no scenarios.
std::vector<const Measure*> goalMeasures(const RuleSet& rules);

struct Column {
    const char* key = "";
    double value = 0;
};
/// A row of the table that `holm-cli run` writes, the year first.
std::vector<Column> columnsOf(const City& city);

/// Its name, unit and definition, for a tool tip.
QString explanationOf(const Measure& measure);
/// `rules` are a rule set that has the measure.
QString valueText(const Measure& measure, double value, const RuleSet& rules);
/// With its sign.
QString differenceText(const Measure& measure, double difference, const RuleSet& rules);

} // namespace holm
