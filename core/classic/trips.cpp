#include "core/classic/trips.h"

#include "core/classic/traffic.h"

#include <map>

namespace holm::classic {
namespace {

/// For each mask of open sides and each side drawn, the first open side clockwise from it.
constexpr auto kTurns = [] {
    std::array<std::array<std::uint8_t, 4>, 16> turns{};
    for (int open = 1; open < 16; ++open) {
        for (int drawn = 0; drawn < 4; ++drawn) {
            int side = drawn;
            while ((open >> side & 1) == 0)
                side = (side + 1) % 4;
            turns[open][drawn] = static_cast<std::uint8_t>(side);
        }
    }
    return turns;
}();

/// After a step through each side, every side but the way back.
constexpr std::array<std::uint8_t, 4> kOnward{Roads::kExits & ~kSouth, Roads::kExits & ~kWest,
                                              Roads::kExits & ~kNorth, Roads::kExits & ~kEast};

std::array<std::int32_t, 4> stridesOf(const Roads& roads) {
    return {-(1 << roads.rowShift()), 1, 1 << roads.rowShift(), -1};
}

} // namespace

template <bool LeavesTracks>
void TripBatch::step(int number) {
    const std::uint8_t* const bytes = roads_.bytes();
    const std::array<std::int32_t, 4> strides = stridesOf(roads_);
    int walking = 0;
    int tracks = trackCount_;
    // No branches: each walker is written to the list, and the list grows only if it walks on.
    for (int i = 0, count = count_; i < count; ++i) {
        Walker walker = walkers_[i];
        const int side = kTurns[walker.open][turns_[walker.id] >> 2 * number & 3];
        walker.cell += strides[side];
        const std::uint8_t byte = bytes[walker.cell];
        const std::uint8_t arrived = byte & walker.goal;
        walker.open = byte & kOnward[side];
        arrived_[walker.id] = arrived;
        walkers_[walking] = walker;
        walking += static_cast<int>(arrived == 0) & static_cast<int>(walker.open != 0);
        if constexpr (LeavesTracks) {
            tracks_[tracks] = walker;
            tracks += byte / Roads::kCarriesTraffic;
        }
    }
    count_ = walking;
    trackCount_ = tracks;
}

void TripBatch::walk(FineLayer& traffic) {
    trackCount_ = 0;
    for (int number = 0; number < kLongestTrip && count_ > 0; number += 2) {
        step<false>(number);
        step<true>(number + 1);
    }
    count_ = 0;
    std::uint8_t* const blocks = traffic.writeRow(0);
    const int stride = traffic.stride();
    const int shift = roads_.rowShift();
    for (int i = 0, count = trackCount_; i < count; ++i) {
        const Walker track = tracks_[i];
        std::uint8_t& block =
            blocks[(track.cell >> (shift + 1)) * stride + ((track.cell & ((1 << shift) - 1)) >> 1)];
        block = static_cast<std::uint8_t>(
            std::min(kMostTraffic, block + kTrafficPerTrip * int{succeeded(track.id)}));
    }
}

TripOutlook outlookOfTrips(const Roads& roads, const Building& zone, double enough) {
    TripOutlook outlook;
    if (!zone.hasRoad())
        return outlook;
    // The chance of being on each cell with each choice of ways on.
    using Places = std::map<std::pair<std::int32_t, int>, double>;
    Places places{{{zone.door, roads.bytes()[zone.door] & Roads::kExits}, 1.0}};
    outlook.reachable.push_back(roads.posOf(zone.door));
    for (int number = 0; number < kLongestTrip && outlook.success < enough; ++number) {
        Places next;
        for (const auto& [place, chance] : places) {
            for (int drawn = 0; drawn < 4 && place.second != 0; ++drawn) {
                const int side = kTurns[place.second][drawn];
                const std::int32_t cell = place.first + stridesOf(roads)[side];
                const std::uint8_t byte = roads.bytes()[cell];
                outlook.reachable.push_back(roads.posOf(cell));
                ((byte & Roads::goalOf(zone.kind)) != 0 ? outlook.success
                                                        : next[{cell, byte & kOnward[side]}]) += chance / 4;
            }
        }
        places = std::move(next);
    }
    std::vector<CellPos>& cells = outlook.reachable;
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return outlook;
}

} // namespace holm::classic
