#pragma once

// The words of a classic city file, and the wrappers that they come in.

#include "core/map/grid.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace holm::io::cty {

enum Series : std::uint8_t { kResidents, kCommerce, kIndustry, kCrime, kPollution, kCashFlow, kSeriesCount };
/// Each series has so many months and then so many years, the newest first.
inline constexpr int kPeriods = 120;
/// Crime, pollution and cash flow go from 0 to this.
inline constexpr int kTopOfScale = 255;
/// Cash flow is stored as kNoCashFlow + flow / kCashFlowStep. At an end of the scale it may be anything.
inline constexpr int kNoCashFlow = 128;
inline constexpr int kCashFlowStep = 20;
inline constexpr int kFullFunding = 65536;

/// Where each setting starts. Those that take several words have one for each sector or service.
enum Setting : std::uint8_t {
    kCensus = 2,
    kValves = 5,
    kTime = 8,
    /// The latest figures of those two histories, which the next ones are smoothed from.
    kCrimeRamp = 10,
    kPollutionRamp = 11,
    kAverageLandValue = 12,
    kAverageCrime = 13,
    kAveragePollution = 14,
    kDifficulty = 15,
    kClass = 16,
    kScore = 17,
    kFunds = 50,
    kAutoBulldoze = 52,
    kAutoBudget = 53,
    kAutoGoTo = 54,
    kSound = 55,
    kTax = 56,
    kSpeed = 57,
    kPoliceShare = 58,
    kFireShare = 60,
    kTransportShare = 62,
    kSettingCount = 120,
};

struct Body {
    std::array<std::array<std::int16_t, 2 * kPeriods>, kSeriesCount> history{};
    std::array<std::int16_t, kSettingCount> settings{};
    Grid<std::uint16_t> cells;
    /// Only a file with a header has one. To be written, it must come from headerNameFor().
    std::optional<QString> name;

    /// A setting of two words.
    std::int32_t pair(Setting setting) const;
    void setPair(Setting setting, std::int32_t value);
};

/// As much of a name as a header holds, or "Holm" if it lacks the letters.
QString headerNameFor(const QString& name);

/// Throws Error with the cause.
Body readBody(QByteArrayView file);
QByteArray writeBody(const Body& body);

} // namespace holm::io::cty
