#pragma once

#include "core/map/map.h"
#include "core/model/change_set.h"
#include "core/rules/classic/buildings.h"
#include "core/rules/classic/layer.h"

namespace holm::classic {

constexpr bool conducts(Cell cell) {
    return cell.isBuilding() || cell.has(Network::Wire);
}

/// Which cells have power. It is worked out again only after a conductor or a plant has changed.
class Power {
public:
    /// What the layer holds. A starved cell is joined to a plant, but capacity ran out before it.
    static constexpr std::uint8_t kInsulator = 0, kCutOff = 1, kLive = 2, kStarved = 3;

    Power() = default;
    explicit Power(const Map& map);

    const CellLayer& cells() const { return cells_; }
    bool reaches(const Building& building) const {
        return cells_[building.anchor()] == kLive || capacityOf(building.kind) > 0;
    }
    /// The share of the buildings that have power; 1 if there are none.
    double shareReached(const Buildings& buildings) const;
    std::int64_t capacity() const { return capacity_; }
    /// The cells that are joined to a plant, whether or not there is enough for them.
    std::int64_t load() const { return load_; }

    void update(const Map& map, std::span<const CellChange> changes);
    bool isSettled() const { return !isStale_; }
    void settle(const Map& map, const Buildings& buildings);

    friend bool operator==(const Power&, const Power&) = default;

private:
    std::array<int, 4> steps() const { return {-cells_.stride(), 1, cells_.stride(), -1}; }
    bool isShort() const { return load_ > capacity_; }
    bool join(int index);
    bool cut(const Map& map, int index);

    CellLayer cells_;
    std::int64_t capacity_ = 0;
    std::int64_t load_ = 0;
    bool isStale_ = true;
};

} // namespace holm::classic
