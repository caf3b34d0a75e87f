#include "ui/render/looks.h"

#include "ui/render/pixels.h"

#include <bit>

namespace holm::render {
namespace {

/// Lots that lie side by side, like the black and white squares of a chessboard, never share a variant.
int variantOfLot(CellPos corner, int side) {
    const int colour = (corner.x / side + corner.y / side) & 1;
    return 2 * static_cast<int>(noiseAt(corner) % 3) + colour;
}

bool isJunction(int links) {
    return std::popcount(static_cast<unsigned>(links)) > 2;
}

/// People cross where a street leaves a junction, but not between two junctions.
int zebrasOf(const Map& map, CellPos pos, int links) {
    int zebras = 0;
    for (int side = 0; side < 4 && isJunction(links); ++side)
        if ((links >> side & 1) != 0 && !isJunction(map.links(pos + kSides[side], Network::Road)))
            zebras |= 1 << side;
    return zebras;
}

} // namespace

Picture pictureOfBuilding(const Map& map, CellPos pos, Cell cell) {
    const BuildingKind& kind = map.kindOf(cell.cover);
    const BuildingArt& art = artOf(kind);
    const int variant = variantOfLot(pos - cell.part(), kind.side) % art.variants;
    if (!kind.isZone())
        return {&art.motif, {.variant = variant}};
    const Cell anchor = map.cellOrSea(anchorOf(pos, cell));
    const bool isVacant = anchor.cover != cell.cover || anchor.level() == 0;
    return {&art.motif, isVacant ? Look{} : Look{anchor.level(), anchor.wealth(), variant}};
}

int wireLinks(const Map& map, CellPos pos) {
    int links = map.links(pos, Network::Wire);
    for (int side = 0; side < 4; ++side)
        if (map.cellOrSea(pos + kSides[side]).isBuilding())
            links |= 1 << side;
    const Cell cell = map[pos];
    return cell.isBridge() || cell.isCrossing() ? cell.openSides(Network::Wire) : links;
}

Picture pictureOfNetwork(const Map& map, CellPos pos, Network network) {
    const Cell cell = map[pos];
    // A wire passes over the other network, and rails are let into a road.
    const bool crosses = cell.isCrossing() &&
                         (network == Network::Wire || (network == Network::Rail && cell.has(Network::Road)));
    const Setting setting = cell.isBridge() ? Setting::Bridge : crosses ? Setting::Crossing : Setting::Open;
    const int sides = cell.isBridge() || cell.isCrossing() ? cell.openSides(network)
                      : network == Network::Wire           ? wireLinks(map, pos)
                                                           : map.links(pos, network);
    if (network == Network::Road)
        return {&kRoad, {sides, static_cast<int>(setting), zebrasOf(map, pos, sides)}};
    return {network == Network::Rail ? &kRail : &kWire, {sides, static_cast<int>(setting)}};
}

Picture pictureOfCover(CellPos pos, Cover cover) {
    const Look varied{.variant = static_cast<int>(noiseAt(pos) % 12)};
    switch (cover) {
    case Cover::Park: return {&kPark, varied};
    case Cover::Fountain: return {&kFountain};
    case Cover::Rubble: return {&kRubble, varied};
    case Cover::Fire: return {&kEmbers, varied};
    case Cover::Flood: return {&kFlotsam, varied};
    case Cover::Radiation: return {&kFallout, {(pos.x + pos.y) % 2 == 0 ? 1 : 0, 0, varied.variant % 4}};
    default: return {};
    }
}

} // namespace holm::render
