#pragma once

#include "core/map/map.h"
#include "core/model/change_set.h"
#include "core/rules/classic/buildings.h"
#include "core/rules/classic/power.h"
#include "core/rules/classic/roads.h"
#include "core/rules/classic/state.h"

namespace holm::classic {

/// How much there is of everything.
struct Counts {
    Census census;
    std::array<int, kKinds.size()> buildings{};
    /// Bridges are among the roads. A level crossing counts as rail only.
    int roads = 0;
    int roadBridges = 0;
    int rails = 0;
    int burning = 0;

    int of(Cover building) const { return buildings[rowOf(building)]; }
    friend bool operator==(const Counts&, const Counts&) = default;
};

/// What the layers need to know about the cells of each block.
struct Sources {
    /// Pollution from buildings and hazards.
    FineLayer emission;
    /// Cells of road without rail.
    FineLayer roads;
    /// 255 where the block has a built cell, else 0.
    FineLayer built;
    NatureLayer nature;

    friend bool operator==(const Sources&, const Sources&) = default;
};

/// All that the rules need from the map, kept up to date as it changes so that a tick never scans
/// the cells. It follows from the map alone, and so is never saved.
class Index {
public:
    Index() = default;
    explicit Index(const Map& map);

    Counts counts;
    Buildings buildings;
    Roads roads;
    Power power;
    Sources sources;
    /// The cells of fire, flood and radiation, in row order.
    Shared<std::vector<CellPos>> hazards;
    /// False once it is known that no building has a bare cell to take back.
    bool mayNeedMending = true;

    void update(const Map& map, std::span<const CellChange> changes);
    /// The quick way for the commonest change: the zone in `slot` is now at `level`.
    void levelChanged(const Map& map, int slot, int level);

    std::size_t bytesApartFrom(const Index& other) const;
    /// Power must be settled in both.
    friend bool operator==(const Index& a, const Index& b);

private:
    void count(Cell cell, int sign);
    void refreshEmission(const Map& map, CellRect area);
    void refreshLand(const Map& map, CellRect area);
    void refreshBuildings(const Map& map, CellRect area);
    void updateBuildings(std::span<const CellChange> changes);
    void updateHazards(std::span<const CellChange> changes);
};

} // namespace holm::classic
