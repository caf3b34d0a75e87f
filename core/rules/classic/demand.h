#pragma once

#include "core/rules/classic/index.h"

namespace holm::classic {

/// Past this census a sector's demand is capped until the city has this building.
struct Cap {
    std::int64_t Census::*measure;
    int threshold;
    Cover remedy;
    /// The tick, in each 64, at which it is decided.
    int phase;
};
inline constexpr std::array<Cap, kSectorCount> kCaps{{
    {&Census::residents, 500, Kind::Stadium, 26},
    {&Census::commerce, 100, Kind::Airport, 30},
    {&Census::industry, 70, Kind::Seaport, 28},
}};

void updateValves(Demand& demand, const Census& census, int tax, Difficulty difficulty);
void updateCaps(Demand& demand, const Counts& counts, Tick tick);
/// The monthly record, and the need for hospitals and churches.
void recordMonth(Demand& demand, const Census& census);

/// Jobs against residents, from -1 (only residents) to 1 (only jobs).
inline double balanceOf(const Census& census) {
    const auto jobs = static_cast<double>(kResidentsPerJob * census.jobs());
    const auto residents = static_cast<double>(census.residents);
    return (jobs - residents) / std::max(1.0, jobs + residents);
}

} // namespace holm::classic
