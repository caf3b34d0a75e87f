#include "core/terrain/shores.h"

namespace holm::terrain {
namespace {

/// Stretches of coast are territories on a grid this much coarser than the map.
constexpr int kStretchScale = 3;
constexpr int kStretchSpacing = 4;
/// Of sixteen looks around, how many must see water for waves to reach a shore, and how few for reeds.
constexpr int kOpenWater = 5;
constexpr int kSheltered = 3;

void cover(Terrain& terrain, CellPos middle, int radius, Ground shore) {
    for (const CellPos pos : CellRect::square(middle).grown(radius).intersected(terrain.bounds())) {
        const CellPos away = pos - middle;
        if (away.x * away.x + away.y * away.y <= radius * radius + 1 &&
            (terrain[pos] == Ground::Grass || terrain[pos] == Ground::Forest))
            terrain[pos] = shore;
    }
}

int waterInSight(const Terrain& terrain, CellPos pos, int reach) {
    int seen = 0;
    for (CellPos look : {CellPos{13, 0}, {12, 5}, {9, 9}, {5, 12}}) {
        for (int turn = 0; turn < 4; ++turn) {
            look = {-look.y, look.x};
            const CellPos far = pos + CellPos{look.x * reach / 13, look.y * reach / 13};
            seen += terrain[clamped(far, terrain.size())] == Ground::Water ? 1 : 0;
        }
    }
    return seen;
}

/// A cell of land unlike all the land beside it takes after that.
void removeSpecks(Terrain& terrain) {
    for (const CellPos pos : terrain.bounds().grown(-1)) {
        const Ground own = terrain[pos];
        if (own == terrain[pos + kSides[3]] || own == Ground::Water)
            continue;
        Ground other = own;
        for (const CellPos side : kSides) {
            if (terrain[pos + side] == own) {
                other = own;
                break;
            }
            if (terrain[pos + side] != Ground::Water && terrain[pos + side] != Ground::Rock)
                other = terrain[pos + side];
        }
        terrain[pos] = other;
    }
}

} // namespace

void addShores(Terrain& terrain, const Terrain& still, std::span<const River> rivers, Random& random) {
    const int side = meanSide(terrain.size());
    const int depth = 2 + squareRoot(side) / 16;
    for (const River& river : rivers) {
        if (river.isTributary || river.cells.empty() || random.oneIn(3))
            continue;
        const int last = static_cast<int>(river.cells.size()) - 1;
        const int radius = river.radius / kFine + 1;
        for (int patch = 0; patch < 6; ++patch) {
            const CellPos bank = jittered(river.cells[last - random.below(last / 5 + 1)], radius, random);
            cover(terrain, bank, random.between(radius, radius + depth - 1), Ground::Marsh);
        }
    }

    // Grass stands for a narrow beach, and forest for a coast that is left as it is.
    static constexpr std::array kKinds{Ground::Sand,  Ground::Sand,   Ground::Grass,
                                       Ground::Grass, Ground::Forest, Ground::Marsh};
    const Terrain stretches =
        patchwork(coarser(terrain.size(), kStretchScale), kStretchSpacing + depth - 2, kKinds, random);
    const int sight = std::min(side / 6, 8 + squareRoot(side) / 2);
    for (const CellPos pos : still.bounds().grown(-1)) {
        const auto isLand = [&](CellPos step) { return still[pos + step] != Ground::Water; };
        if (isLand({}) || std::ranges::none_of(kSides, isLand))
            continue;
        const Ground stretch = stretches[{pos.x / kStretchScale, pos.y / kStretchScale}];
        const int water = waterInSight(still, pos, sight);
        if (water >= kOpenWater && stretch != Ground::Forest)
            cover(terrain, pos,
                  stretch == Ground::Sand ? depth + (water < 8 && side > 80 ? 1 : 0) : depth - 1,
                  Ground::Sand);
        else if (water <= kSheltered && stretch == Ground::Marsh)
            cover(terrain, pos, depth + 1, Ground::Marsh);
    }
    removeSpecks(terrain);
}

} // namespace holm::terrain
