#pragma once

#include "core/base/random.h"
#include "core/rules/classic/buildings.h"
#include "core/rules/classic/layer.h"
#include "core/rules/classic/roads.h"

namespace holm::classic {

inline constexpr int kLongestTrip = 30;

/// Trips that walk side by side, two steps at a time. Nothing in a step branches, so the
/// processor overlaps the steps of many trips.
class TripBatch {
public:
    static constexpr int kCapacity = 1024;

    /// A trip's turns follow from `key` and its id alone, so leaving out one trip changes no other.
    TripBatch(const Roads& roads, std::uint64_t key) : roads_(roads), key_(key) {}

    /// `id`, below kCapacity, is the caller's name for the trip. The zone must have a door.
    void add(int id, const Building& zone) {
        turns_[id] = scramble(key_ + static_cast<std::uint64_t>(id) * Random::kStride);
        walkers_[count_++] = {
            zone.door, static_cast<std::uint16_t>(id),
            static_cast<std::uint8_t>(roads_.bytes()[zone.door] & Roads::kExits),
            static_cast<std::uint8_t>(Roads::goalOf(zone.kind) | Roads::kExits | Roads::kCarriesTraffic)};
    }
    /// Walks all trips to their ends. Those that succeed leave traffic.
    void walk(FineLayer& traffic);
    bool succeeded(int id) const { return (lastSeen_[id] & Roads::kGoals) != 0; }

private:
    struct Walker {
        std::int32_t cell;
        std::uint16_t id;
        /// Its cell's byte, without the way back and the goals of other zones.
        std::uint8_t seen;
        /// The bits of a cell's byte that it reads: all but the goals of other kinds of zone.
        std::uint8_t mask;
    };

    /// Takes steps `number` and `number + 1`, and writes where that leaves each walker to `after`.
    void stepTwice(std::span<const Walker> before, Walker* after, int number);
    void leaveTraffic(std::span<Walker> tracks, FineLayer& traffic) const;

    const Roads& roads_;
    std::uint64_t key_;
    int count_ = 0;
    std::array<Walker, kCapacity> walkers_;
    /// Two random bits for each step.
    std::array<std::uint64_t, kCapacity> turns_;
    std::array<std::uint8_t, kCapacity> lastSeen_;
    /// Each walker after every second step.
    std::array<Walker, kCapacity * kLongestTrip / 2> tracks_;
};

struct TripOutlook {
    double success = 0;
    /// The cells that a trip can step on.
    std::vector<CellPos> reachable;
};

/// Follows every way that a zone's trip can go. Stops early once success is at least `enough`.
TripOutlook outlookOfTrips(const Roads& roads, const Building& zone, double enough = 2);

} // namespace holm::classic
