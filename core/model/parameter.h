#pragma once

#include "core/base/text.h"

#include <span>
#include <string_view>

namespace holm {

/// The values that a parameter can have. Each is held as a double, and a choice as its place in the list.
struct ParameterRange {
    enum class Kind : std::uint8_t { Real, Whole, Choice, Switch };

    struct Choice {
        const char* key;
        Text name;
        /// For New City. It may have a %1 for the funds that the city would start with.
        Text summary;
    };
    static constexpr Choice kOffAndOn[]{{"off"}, {"on"}};
    static constexpr Text kPercent{"%"};

    Kind kind = Kind::Real;
    double least = 0;
    double most = 0;
    double byDefault = 0;
    Text unit;
    std::span<const Choice> choices;

    bool isPercentage() const { return qstrcmp(unit.source, kPercent.source) == 0; }
    bool contains(double value) const;
};

/// The ways to write a range in a row.
namespace range {

constexpr ParameterRange real(double least, double most, double byDefault, Text unit = {}) {
    return {ParameterRange::Kind::Real, least, most, byDefault, unit};
}
constexpr ParameterRange whole(double least, double most, double byDefault, Text unit = {}) {
    return {ParameterRange::Kind::Whole, least, most, byDefault, unit};
}
constexpr ParameterRange percent(double least, double most, double byDefault) {
    return whole(least, most, byDefault, ParameterRange::kPercent);
}
/// The first is the default.
constexpr ParameterRange oneOf(std::span<const ParameterRange::Choice> choices) {
    return {ParameterRange::Kind::Choice, 0, static_cast<double>(choices.size() - 1), 0, {}, choices};
}
constexpr ParameterRange onOrOff(bool byDefault) {
    return {ParameterRange::Kind::Switch, 0, 1, byDefault ? 1.0 : 0.0, {}, ParameterRange::kOffAndOn};
}

} // namespace range

/// A row of a rule set's table: a value that its rules read, and that each city has its own of.
struct Parameter {
    enum Use : std::uint8_t {
        kAskedAtStart = 1,
        kInCityDetails = 2,
        /// `holm-cli info` has its key.
        kInInfo = 4,
        /// The charts mark its changes, and a forecast's table starts with it.
        kTaxRate = 8,
    };

    /// What only a few rows need.
    struct Extras {
        /// The words of a script line that stand for `set KEY`.
        const char* line = nullptr;
        /// An option that stands for `--set KEY=`. That of a switch takes no value, and turns it off.
        /// Rule sets that share an option must give it the same key.
        const char* option = nullptr;
        /// A change that is large enough to show in a forecast, if not a quarter of the range.
        double step = 0;
        int uses = 0;
    };

    /// As in files, scripts and options.
    const char* key;
    Text name;
    ParameterRange range;
    /// One sentence.
    Text description;
    Extras extras;

    bool has(Use use) const { return (extras.uses & use) != 0; }
    QStringList choiceKeys() const;
    /// The value as files and scripts write it, in any locale.
    QString wordOf(double value) const;
    /// The other way round, in any letter case. Throws Error, which calls the parameter `label` or by its
    /// key.
    double valueOf(QStringView word, const QString& label = {}) const;
    /// Why `word` is no value of this parameter.
    QString refusalOf(QStringView word, const QString& label = {}) const;
    /// A number or a named choice, for the player.
    QString textOf(double value) const;
};

/// The place of a key among `Rows`. The compiler finds it, and refuses a key that is not there.
template <const auto& Rows>
struct ParameterIndex {
    std::size_t value = 0;

    consteval ParameterIndex(const char* key) {
        while (std::string_view(Rows[value].key) != key)
            ++value;
    }
};

} // namespace holm
