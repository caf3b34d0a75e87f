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
    {classic::Kind::Residential, 244},
    {classic::Kind::Residential, 265, 4, 4, 2 * classic::kResidentialStep, classic::kResidentialStep},
    {classic::Kind::Commercial, 427},
    {classic::Kind::Commercial, 436, 5, 4, 1},
    {classic::Kind::Industrial, 616},
    {classic::Kind::Industrial, 625, 4, 2, 1},
    {classic::Kind::Hospital, 409},
    {classic::Kind::Church, 418},
    {classic::Kind::Seaport, 698},
    {classic::Kind::Airport, 716},
    {classic::Kind::Coal, 750},
    {classic::Kind::FireStation, 765},
    {classic::Kind::Police, 774},
    {classic::Kind::Stadium, 784},
    {classic::Kind::Stadium, 800}, // During a match.
    {classic::Kind::Nuclear, 816},
}};

constexpr Cell anchorCell(Cover kind) {
    return Cell::building(Ground::Grass, kind, anchorOffset(kind));
}

} // namespace

std::optional<Cell> buildingOfAnchorTile(int tile) {
    if (kModded.has(tile))
        return anchorCell(classic::Kind::Church);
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
