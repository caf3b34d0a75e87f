#pragma once

#include "core/map/geometry.h"

#include <array>
#include <cstdint>

namespace holm {

/// The numbers are stored in .holm files, so a new one needs a new format version.
enum class Ground : std::uint8_t { Water, Grass, Sand, Forest, Marsh, Rock };
inline constexpr int kGroundCount = 6;

/// What stands on the ground. The values past these are buildings, which each rule set numbers for itself:
/// see buildingCover(). Files name a cover by its key, and never by its number.
enum class Cover : std::uint8_t { None, Network, Park, Fountain, Rubble, Fire, Flood, Radiation };
inline constexpr int kCommonCoverCount = static_cast<int>(Cover::Radiation) + 1;
inline constexpr int kMostBuildingKinds = 32;
inline constexpr int kLargestBuildingSide = 7;

enum class Network : std::uint8_t { Road = 1, Rail = 2, Wire = 4 };
inline constexpr std::array kNetworks{Network::Road, Network::Rail, Network::Wire};

inline constexpr int kWealthClasses = 4;

/// A building's cover is its row in its rule set's table, with its side in the bits above. So a cell knows
/// its footprint without the table.
constexpr Cover buildingCover(int row, int side) {
    return static_cast<Cover>(side * kMostBuildingKinds + row);
}
constexpr int rowOf(Cover building) {
    return static_cast<int>(building) % kMostBuildingKinds;
}
constexpr bool isBuilding(Cover cover) {
    return static_cast<int>(cover) >= kMostBuildingKinds;
}
constexpr bool isHazard(Cover cover) {
    return cover >= Cover::Fire && cover <= Cover::Radiation;
}

/// The length of a side of the square that this takes up.
constexpr int sideOf(Cover cover) {
    return std::max(1, static_cast<int>(cover) / kMostBuildingKinds);
}

/// Where a building's anchor lies, from its top-left corner.
constexpr CellPos anchorOffset(Cover building) {
    return sideOf(building) == 1 ? CellPos{0, 0} : CellPos{1, 1};
}

/// One square of the map. It says what is there, never which picture to draw.
struct Cell {
    Ground ground = Ground::Grass;
    Cover cover = Cover::None;
    /// Of a network cell, its networks and their axis. Of a building cell, its place in the footprint.
    std::uint8_t shape = 0;
    /// Of a zone's anchor, the level and the wealth class. Otherwise 0.
    std::uint8_t growth = 0;

    /// `axis` counts only on a bridge. Water or `crossedBy` make a network run straight.
    static constexpr Cell network(Ground ground, Network network, Axis axis = Axis::EastWest) {
        const bool turned = ground == Ground::Water && axis == Axis::NorthSouth;
        return {ground, Cover::Network, static_cast<std::uint8_t>(bit(network) | (turned ? kTurned : 0))};
    }
    /// The cell of a building at `part`, counted from its top-left corner.
    static constexpr Cell building(Ground ground, Cover kind, CellPos part = {}) {
        return {ground, kind, static_cast<std::uint8_t>(part.x | part.y << 4)};
    }

    /// This cell of one network, with a second one across it that runs along `axis`.
    constexpr Cell crossedBy(Network second, Axis axis) const {
        const int both = networks() | bit(second);
        const Axis first = lowestBit(both) == bit(second) ? axis : across(axis);
        return {ground, cover, static_cast<std::uint8_t>(both | (first == Axis::NorthSouth ? kTurned : 0))};
    }
    constexpr Cell grownTo(int level, int wealth) const {
        return {ground, cover, shape, static_cast<std::uint8_t>(level | wealth << 6)};
    }

    constexpr bool isWater() const { return ground == Ground::Water; }
    /// Grass or sand with nothing on it.
    constexpr bool isBare() const {
        return cover == Cover::None && (ground == Ground::Grass || ground == Ground::Sand);
    }
    constexpr bool isBuilding() const { return holm::isBuilding(cover); }

    constexpr int networks() const { return cover == Cover::Network ? shape & kNetworkBits : 0; }
    constexpr bool has(Network network) const { return (networks() & bit(network)) != 0; }
    constexpr bool isBridge() const { return cover == Cover::Network && isWater(); }
    constexpr bool isCrossing() const { return networks() != lowestBit(networks()); }
    /// Which way a network runs on a bridge or a crossing.
    constexpr Axis axisOf(Network network) const {
        const Axis first = (shape & kTurned) != 0 ? Axis::NorthSouth : Axis::EastWest;
        return lowestBit(networks()) == bit(network) ? first : across(first);
    }
    /// The sides through which this cell's `network` may join a neighbour.
    constexpr int openSides(Network network) const {
        if (!has(network))
            return 0;
        return isBridge() || isCrossing() ? sidesOf(axisOf(network)) : kNorth | kEast | kSouth | kWest;
    }

    constexpr CellPos part() const { return {shape & 15, shape >> 4}; }
    constexpr bool isAnchor() const { return isBuilding() && part() == anchorOffset(cover); }
    constexpr int level() const { return growth & 63; }
    constexpr int wealth() const { return growth >> 6; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    static constexpr int kNetworkBits = 7;
    static constexpr int kTurned = 8;

    static constexpr int bit(Network network) { return static_cast<int>(network); }
    static constexpr int lowestBit(int bits) { return bits & -bits; }
};
static_assert(sizeof(Cell) == 4);

/// The footprint of the building that has `cell` at `pos`. Damage, or an overlap in an imported
/// city, can leave cells in it that are not the building's, and it may reach past the map's edge.
constexpr CellRect footprintOf(CellPos pos, Cell cell) {
    return cell.isBuilding() ? CellRect::square(pos - cell.part(), sideOf(cell.cover))
                             : CellRect::square(pos);
}

constexpr CellPos anchorOf(CellPos pos, Cell cell) {
    return cell.isBuilding() ? pos - cell.part() + anchorOffset(cell.cover) : pos;
}

} // namespace holm
