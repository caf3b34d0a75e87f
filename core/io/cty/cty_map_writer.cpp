#include "core/io/cty/cty_tiles.h"

namespace holm::io::cty {
namespace {

/// The sides that each of a network's shapes joins.
constexpr std::array<int, kShapeCount> kShapes{kEast | kWest,
                                               kNorth | kSouth,
                                               kNorth | kEast,
                                               kEast | kSouth,
                                               kSouth | kWest,
                                               kNorth | kWest,
                                               kNorth | kEast | kWest,
                                               kNorth | kEast | kSouth,
                                               kEast | kSouth | kWest,
                                               kNorth | kSouth | kWest,
                                               kNorth | kEast | kSouth | kWest};

/// The sides on which water, or forest, goes on beyond each of its edge tiles.
constexpr std::array<int, 8> kEdges{kEast | kSouth | kWest,  kSouth | kWest,         kNorth | kSouth | kWest,
                                    kNorth | kWest,          kNorth | kEast | kWest, kNorth | kEast,
                                    kNorth | kEast | kSouth, kEast | kSouth};
constexpr int kFirstShore = 5;
constexpr int kInnerForest = 37;
/// The part of a power plant that is animated.
constexpr CellPos kPlantCore{1, 2};

/// The order in which a zone's lots get their houses.
constexpr std::array<CellPos, classic::kMostHouses> kHouseLots{
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};

template <typename Matches>
int sidesWhere(const Map& map, CellPos pos, Matches matches) {
    int sides = 0;
    for (int side = 0; side < 4; ++side)
        sides |= matches(map.cellOrSea(pos + kSides[side])) ? 1 << side : 0;
    return sides;
}

std::optional<int> edgeOf(int sides) {
    const auto edge = std::ranges::find(kEdges, sides);
    return edge == kEdges.end() ? std::nullopt : std::optional(static_cast<int>(edge - kEdges.begin()));
}

/// Picks among equal looks, so that a row of them does not look stamped.
int variantAt(CellPos pos, int count) {
    return (pos.x + pos.y) % count;
}

bool isWooded(Cell cell) {
    return !cell.isWater() && !Cell{cell.ground}.isBare();
}

int groundWord(const Map& map, CellPos pos) {
    if (map[pos].isWater()) {
        const auto edge = edgeOf(sidesWhere(map, pos, [](Cell cell) { return cell.isWater(); }));
        return edge ? (kFirstShore + 2 * *edge + variantAt(pos, 2)) | kBulldozable : kWater.first;
    }
    if (!isWooded(map[pos]))
        return kBareLand;
    const auto edge = edgeOf(sidesWhere(map, pos, isWooded));
    const int tile = edge ? kForest.first + *edge + int{kEdges.size()} * variantAt(pos, 2) : kInnerForest;
    return tile | kBurns | kBulldozable;
}

int networkTile(const Map& map, CellPos pos) {
    const Cell cell = map[pos];
    for (const CrossingTile& crossing : kCrossingTiles)
        if (cell == crossing.on(cell.ground))
            return crossing.tile;
    const auto network = static_cast<Network>(cell.networks());
    const NetworkTiles& tiles = *std::ranges::find(kNetworkTiles, network, &NetworkTiles::network);
    if (cell.isBridge())
        return cell.axisOf(network) == Axis::EastWest ? tiles.eastWestBridge : tiles.northSouthBridge;
    int links = map.links(pos, network);
    if (network == Network::Wire)
        links |= sidesWhere(map, pos, [](Cell next) { return next.isBuilding(); });
    // The first shape that has all the links, so a dead end is drawn straight.
    const auto shape = std::ranges::find_if(kShapes, [&](int sides) { return (links & ~sides) == 0; });
    return tiles.firstShape + static_cast<int>(shape - kShapes.begin());
}

/// Where zones overlap, a reader gives a house to the first zone of houses in row order.
bool isFirstClaim(const Map& map, CellPos pos, CellPos anchor) {
    for (const CellPos other : CellRect::square(pos).grown(1))
        if (other < anchor && isZoneOfHouses(map.cellOrSea(other)))
            return false;
    return true;
}

bool hasHouse(const Map& map, CellPos pos, CellPos anchor) {
    int houses = isZoneOfHouses(map[anchor]) ? map[anchor].level() : 0;
    for (const CellPos lot : kHouseLots)
        if (map.belongsTo(anchor + lot, anchor) && isFirstClaim(map, anchor + lot, anchor) && houses-- > 0 &&
            anchor + lot == pos)
            return true;
    return false;
}

int buildingWord(const Map& map, CellPos pos) {
    const Cell cell = map[pos];
    const CellPos anchor = anchorOf(pos, cell);
    constexpr int kFlags = kConducts | kBurns;
    if (anchorTileOf(map[anchor]) == kBareLand)
        return kRubble.first | kBulldozable;
    if (hasHouse(map, pos, anchor))
        return (kHouses.first + kHousesPerWealth * map[anchor].wealth() + variantAt(pos, kHousesPerWealth)) |
               kFlags | kBulldozable;
    const bool isCore = (cell.cover == classic::Kind::Coal || cell.cover == classic::Kind::Nuclear) &&
                        cell.part() == kPlantCore;
    return tileOfPart(anchorTileOf(map[anchor]), cell.cover, cell.part()) | kFlags |
           (cell.isAnchor() ? kAnchor : 0) | (isCore ? kAnimated : 0);
}

int wordAt(const Map& map, CellPos pos) {
    const Cell cell = map[pos];
    switch (cell.cover) {
    case Cover::None: return groundWord(map, pos);
    case Cover::Network:
        return networkTile(map, pos) | kBulldozable | (cell.isBridge() ? 0 : kBurns) |
               (cell.has(Network::Wire) ? kConducts : 0);
    case Cover::Park: return (kPark.first + variantAt(pos, 4)) | kBurns | kBulldozable;
    case Cover::Fountain: return kFountain.first | kBurns | kBulldozable | kAnimated;
    case Cover::Rubble: return (kRubble.first + variantAt(pos, 4)) | kBulldozable;
    case Cover::Fire: return kFire.first | kAnimated;
    case Cover::Flood: return kFlood.first;
    case Cover::Radiation: return kRadiation.first;
    default: return buildingWord(map, pos);
    }
}

} // namespace

std::uint16_t wordOfCell(const Map& map, CellPos pos) {
    return static_cast<std::uint16_t>(wordAt(map, pos));
}

} // namespace holm::io::cty
