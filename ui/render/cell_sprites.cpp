#include "ui/render/cell_sprites.h"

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

const Sprite& spriteOfBuilding(Atlas& atlas, const Map& map, CellPos pos, Cell cell, bool isDark) {
    const BuildingKind& kind = map.kindOf(cell.cover);
    const BuildingArt& art = artOf(kind);
    const int variant = variantOfLot(pos - cell.part(), kind.side) % art.variants;
    if (!kind.isZone())
        return atlas.sprite(art.sprites, {.variant = variant, .isDark = isDark});
    const Cell anchor = map.cellOrSea(anchorOf(pos, cell));
    if (anchor.cover != cell.cover || anchor.level() == 0)
        return atlas.sprite(art.sprites, {.isDark = isDark});
    return atlas.sprite(art.sprites, {anchor.level(), anchor.wealth(), variant, isDark});
}

int linksOf(const Map& map, CellPos pos, Network network) {
    if (const Cell cell = map[pos]; cell.isBridge() || cell.isCrossing())
        return cell.openSides(network);
    int links = map.links(pos, network);
    for (int side = 0; side < 4 && network == Network::Wire; ++side)
        if (map.cellOrSea(pos + kSides[side]).isBuilding())
            links |= 1 << side;
    return links;
}

const Sprite& spriteOfNetwork(Atlas& atlas, const Map& map, CellPos pos, Network network) {
    const Cell cell = map[pos];
    // A wire passes over the other network, and rails are let into a road.
    const bool crosses = cell.isCrossing() &&
                         (network == Network::Wire || (network == Network::Rail && cell.has(Network::Road)));
    const Setting setting = cell.isBridge() ? Setting::Bridge : crosses ? Setting::Crossing : Setting::Open;
    const int links = linksOf(map, pos, network);
    if (network == Network::Road)
        return atlas.sprite(kRoad, {links, zebrasOf(map, pos, links), setting});
    return atlas.sprite(network == Network::Rail ? kRail : kWire, {.links = links, .setting = setting});
}

const Sprite& spriteOfCover(Atlas& atlas, CellPos pos, Cover cover) {
    const int variant = static_cast<int>(noiseAt(pos) % 12);
    switch (cover) {
    case Cover::Park: return atlas.sprite(kPark, {variant});
    case Cover::Fountain: return atlas.sprite(kFountain);
    case Cover::Fire: return atlas.sprite(kEmbers, {variant});
    case Cover::Flood: return atlas.sprite(kFlotsam, {variant});
    case Cover::Radiation:
        return hasFalloutSign(pos) ? atlas.sprite(kFalloutSign) : atlas.sprite(kFallout, {variant % 4});
    default: return atlas.sprite(kRubble, {variant});
    }
}

} // namespace holm::render
