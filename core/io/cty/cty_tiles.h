#pragma once

// The tile numbers of the classic format. They exist nowhere else in Holm.

#include "core/map/map.h"
#include "core/rules/classic/kinds.h"

#include <QStringList>

#include <optional>

namespace holm::io::cty {

// A cell's word is a tile and these flags.
inline constexpr int kTileBits = 0x03ff;
inline constexpr int kAnchor = 0x0400, kAnimated = 0x0800, kBulldozable = 0x1000, kBurns = 0x2000,
                     kConducts = 0x4000, kPowered = 0x8000;

struct Tiles {
    int first = 0;
    int last = 0;

    constexpr bool has(int tile) const { return tile >= first && tile <= last; }
};

inline constexpr int kBareLand = 0;
inline constexpr Tiles kWater{2, 20}, kForest{21, 39}, kPark{40, 43}, kRubble{44, 47}, kFlood{48, 51},
    kRadiation{52, 52}, kFire{56, 63}, kRoads{64, 207}, kHouses{249, 260}, kFountain{840, 843},
    kMast{844, 851}, kExplosion{860, 883}, kModded{956, kTileBits};
inline constexpr int kHousesPerWealth = 3;
/// The road tiles repeat with more traffic.
inline constexpr int kRoadsPerSet = 16;

/// Of each network, the first of its eleven shapes on land.
struct NetworkTiles {
    Network network;
    int firstShape;
    int eastWestBridge;
    int northSouthBridge;
};
inline constexpr int kShapeCount = 11;
inline constexpr std::array<NetworkTiles, 3> kNetworkTiles{
    {{Network::Road, 66, 64, 65}, {Network::Rail, 226, 224, 225}, {Network::Wire, 210, 209, 208}}};

struct CrossingTile {
    int tile;
    Network eastWest;
    Network northSouth;

    constexpr Cell on(Ground ground) const {
        return Cell::network(ground, eastWest).crossedBy(northSouth, Axis::NorthSouth);
    }
};
inline constexpr std::array<CrossingTile, 6> kCrossingTiles{{{77, Network::Road, Network::Wire},
                                                             {78, Network::Wire, Network::Road},
                                                             {221, Network::Rail, Network::Wire},
                                                             {222, Network::Wire, Network::Rail},
                                                             {237, Network::Rail, Network::Road},
                                                             {238, Network::Road, Network::Rail}}};

constexpr bool isZoneOfHouses(Cell cell) {
    return cell.cover == classic::Kind::Residential && cell.isAnchor() &&
           cell.level() <= classic::kMostHouses;
}

/// The anchor cell of the building whose anchor tile this is, if it is one. A zone of single
/// houses has level 0 here: its level is in its other tiles.
std::optional<Cell> buildingOfAnchorTile(int tile);
/// kBareLand for a building that the format does not have.
int anchorTileOf(Cell anchor);
/// A building's tiles are consecutive, row by row.
constexpr int tileOfPart(int anchorTile, Cover kind, CellPos part) {
    return anchorTile + (part.y - 1) * sideOf(kind) + part.x - 1;
}

/// Adds to `notes` what it had to mend. Throws Error if the words are no map at all.
Map mapOfTiles(const Grid<std::uint16_t>& words, QStringList& notes);
/// With every flag but kPowered.
std::uint16_t wordOfCell(const Map& map, CellPos pos);

} // namespace holm::io::cty
