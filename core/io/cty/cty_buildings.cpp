#include "core/io/cty/cty_tiles.h"

namespace holm::io::cty {
namespace {

/// Looks that follow each other in the tile set, by level and then by wealth.
struct Looks {
    Cover kind;
    int firstAnchor;
    int levels = 1;
    int wealthClasses = 1;
    int firstLevel = 0;
    int levelStep = 1;
};

constexpr int kTilesPerLook = 9;

constexpr std::array<Looks, 16> kLooks{{
    {Cover::Residential, 244},
    {Cover::Residential, 265, 4, 4, 2 * kResidentialStep, kResidentialStep},
    {Cover::Commercial, 427},
    {Cover::Commercial, 436, 5, 4, 1},
    {Cover::Industrial, 616},
    {Cover::Industrial, 625, 4, 2, 1},
    {Cover::Hospital, 409},
    {Cover::Church, 418},
    {Cover::Seaport, 698},
    {Cover::Airport, 716},
    {Cover::Coal, 750},
    {Cover::FireStation, 765},
    {Cover::Police, 774},
    {Cover::Stadium, 784},
    {Cover::Stadium, 800}, // During a match.
    {Cover::Nuclear, 816},
}};

constexpr Cell anchorCell(Cover kind) {
    return Cell::building(Ground::Grass, kind, anchorOffset(kind));
}

} // namespace

std::optional<Cell> buildingOfAnchorTile(int tile) {
    if (kModded.has(tile))
        return anchorCell(Cover::Church);
    for (const Looks& looks : kLooks) {
        const auto [look, rest] = std::div(tile - looks.firstAnchor, kTilesPerLook);
        if (rest == 0 && look >= 0 && look < looks.levels * looks.wealthClasses)
            return anchorCell(looks.kind)
                .grownTo(looks.firstLevel + look % looks.levels * looks.levelStep, look / looks.levels);
    }
    return {};
}

int anchorTileOf(Cell anchor) {
    for (const Looks& looks : kLooks) {
        const int step = (anchor.level() - looks.firstLevel) / looks.levelStep;
        if (looks.kind == anchor.cover && isZoneOfHouses(anchor))
            return looks.firstAnchor;
        if (looks.kind == anchor.cover && step < looks.levels)
            return looks.firstAnchor +
                   kTilesPerLook * (std::min(anchor.wealth(), looks.wealthClasses - 1) * looks.levels + step);
    }
    return kBareLand;
}

} // namespace holm::io::cty
