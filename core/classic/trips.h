#pragma once

#include "core/base/random.h"
#include "core/classic/buildings.h"
#include "core/classic/layer.h"
#include "core/classic/roads.h"

namespace holm::classic {

inline constexpr int kLongestTrip = 30;

/// Trips that walk in step with each other, which lets the processor overlap their work.
class TripBatch {
public:
    static constexpr int kCapacity = 1024;

    explicit TripBatch(const Roads& roads) : roads_(roads) {}

    /// `id`, below kCapacity, is the caller's name for the trip. The zone must have a door.
    void add(int id, const Building& zone, Random& random) {
        const auto open = static_cast<std::uint8_t>(roads_.bytes()[zone.door] & Roads::kExits);
        walkers_[count_] = {zone.door, static_cast<std::uint16_t>(id), open, Roads::goalOf(zone.kind)};
        count_ += open != 0 ? 1 : 0;
        turns_[id] = random.next();
        arrived_[id] = 0;
    }
    /// Walks all trips to their ends. Those that succeed leave traffic.
    void walk(FineLayer& traffic);
    bool succeeded(int id) const { return arrived_[id] != 0; }

private:
    struct Walker {
        std::int32_t cell;
        std::uint16_t id;
        /// The sides that it may leave by.
        std::uint8_t open;
        std::uint8_t goal;
    };

    template <bool LeavesTracks>
    void step(int number);

    const Roads& roads_;
    int count_ = 0;
    int trackCount_ = 0;
    std::array<Walker, kCapacity + 1> walkers_;
    /// Two random bits for each step.
    std::array<std::uint64_t, kCapacity> turns_;
    std::array<std::uint8_t, kCapacity> arrived_;
    std::array<Walker, kCapacity * kLongestTrip / 2 + 1> tracks_;
};

struct TripOutlook {
    double success = 0;
    /// The cells that a trip can step on.
    std::vector<CellPos> reachable;
};

/// Follows every way that a zone's trip can go. Stops early once success is at least `enough`.
TripOutlook outlookOfTrips(const Roads& roads, const Building& zone, double enough = 2);

} // namespace holm::classic
