#pragma once

#include <cstdint>

namespace holm {

using Money = std::int64_t;
/// Ticks since the start of 1900.
using Tick = std::int64_t;

inline constexpr int kFirstYear = 1900;
/// The latest that a city can be set to.
inline constexpr int kLatestYear = 9999;
/// Bounds that no game reaches, and under which no sum overflows.
inline constexpr Money kMostMoney = 1'000'000'000'000'000;
inline constexpr Tick kLastTick = 100'000'000'000;

/// In Edit mode time stands still and everything is free.
enum class Mode : std::uint8_t { Play, Edit };

} // namespace holm
