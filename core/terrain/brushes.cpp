#include "core/terrain/brushes.h"

#include "core/edit/construction.h"
#include "core/terrain/shores.h"
#include "core/terrain/survey.h"

namespace holm::terrain {
namespace {

/// How far the fight looks.
constexpr int kFightReach = 2;
/// In percent: the mix of the other draws, so that even a plain gives something new.
constexpr std::array<int, kGroundCount> kFreshMix{18, 42, 0, 35, 0, 5};

/// A copy of the ground in a part of the map, to work on.
struct Patch {
    Patch(const Map& map, CellRect wanted) : area(wanted.intersected(map.bounds())), terrain(area.size()) {
        for (const CellPos pos : area)
            (*this)[pos] = map[pos].ground;
    }

    Ground& operator[](CellPos pos) { return terrain[pos - area.topLeft()]; }

    CellRect area;
    Terrain terrain;
};

/// The cells to be painted with each ground.
class Paint {
public:
    void add(CellPos pos, Ground ground) { cells_[static_cast<int>(ground)].push_back(pos); }

    void apply(Draft& draft) const {
        for (int ground = 0; ground < kGroundCount; ++ground)
            paintGround(draft, static_cast<Ground>(ground), cells_[ground]);
    }

private:
    std::array<std::vector<CellPos>, kGroundCount> cells_;
};

CellRect boundsOf(std::span<const CellPos> cells) {
    CellRect bounds;
    for (const CellPos pos : cells)
        if (!bounds.contains(pos))
            bounds = bounds.united(CellRect::square(pos));
    return bounds;
}

bool isOpenGround(const Map& map, CellPos pos) {
    return map.contains(pos) && map[pos].cover == Cover::None;
}

/// A third of the draws follow the mix that is there.
Ground drawKind(const Terrain& old, Random& random) {
    const Ground present = old.values()[random.below(old.size().area())];
    if (random.oneIn(3) && present != Ground::Sand && present != Ground::Marsh)
        return present;
    for (int kind = 0, draw = random.below(100); kind < kGroundCount; ++kind)
        if ((draw -= kFreshMix[kind]) < 0)
            return static_cast<Ground>(kind);
    return Ground::Grass;
}

} // namespace

void growGround(Draft& draft, Ground ground, std::span<const CellPos> cells, std::uint64_t seed) {
    const Map& map = draft.map();
    const auto has = [&](CellPos pos) { return map.contains(pos) && map[pos].ground == ground; };
    Random random = Random::seeded(seed);
    bool isThere = false;
    for (int step = 0; step < 2; ++step) {
        std::vector<CellPos> claimed;
        for (const CellPos pos : cells) {
            const auto touching =
                std::ranges::count_if(kSides, [&](CellPos side) { return has(pos + side); });
            isThere = isThere || touching > 0 || has(pos);
            // Hollows fill for certain, so that no specks are left behind.
            if (touching > 0 && !has(pos) && isOpenGround(map, pos) && random.below(3) < touching)
                claimed.push_back(pos);
        }
        if (const CellPos middle = boundsOf(cells).centre();
            !isThere && !cells.empty() && isOpenGround(map, middle))
            if (std::ranges::find(cells, middle) != cells.end())
                claimed.push_back(middle);
        paintGround(draft, ground, claimed);
    }
}

void smoothGround(Draft& draft, std::span<const CellPos> cells) {
    Patch patch(draft.map(), boundsOf(cells).grown(kFightReach));
    if (patch.area.isEmpty())
        return;
    fight(patch.terrain);
    Paint paint;
    for (const CellPos pos : cells)
        if (isOpenGround(draft.map(), pos) && patch[pos] != draft.map()[pos].ground)
            paint.add(pos, patch[pos]);
    paint.apply(draft);
}

void drawRiver(Draft& draft, std::span<const CellPos> drag, int width, std::uint64_t seed) {
    if (drag.empty())
        return;
    Course rough;
    for (const CellPos pos : drag)
        rough.push_back(centreOf(clamped(pos, draft.map().size())));
    Random random = Random::seeded(seed);
    const Course course = wind(rough, 5 + 3 * width / 2, random, Swing::Wide);
    const int radius = std::max(kSpringRadius, width * kFine / 2);
    paintGround(draft, Ground::Water, cellsAlong(course, std::max(kSpringRadius, radius / 3), radius));
}

void regenerate(Draft& draft, CellRect area, std::uint64_t seed) {
    const Map& map = draft.map();
    area = area.intersected(map.bounds());
    if (area.isEmpty())
        return;
    Patch patch(map, area.grown(kFightReach));
    const Terrain old = patch.terrain;
    const MapSize size = old.size();
    Random random = Random::seeded(seed);
    const int coarsest = std::max(3, std::min(area.width, area.height) / 5);
    for (int spacing = coarsest; spacing >= 3; spacing /= 2) {
        std::vector<Seed> seeds = lattice(size, spacing, random);
        // Seeds near the edge keep the old ground, unless the map ends there too.
        const int seam = kFightReach + spacing * 2 / 3;
        for (Seed& each : seeds) {
            const CellRect around = CellRect::square(each.pos + patch.area.topLeft()).grown(seam);
            if (around.intersected(map.bounds()) != around.intersected(patch.area))
                each.kind = old[each.pos];
            else if (spacing == coarsest || (spacing >= 5 && random.oneIn(6)))
                each.kind = drawKind(old, random);
            else
                each.kind = patch.terrain[clamped(jittered(each.pos, spacing / 2, random), size)];
        }
        patch.terrain = grow(size, seeds, random);
    }
    for (const CellPos pos : patch.area)
        if (!area.contains(pos))
            patch[pos] = map[pos].ground;
    fight(patch.terrain);
    mendCoasts(patch.terrain);
    addShores(patch.terrain, Terrain(patch.terrain), {}, random);
    Paint paint;
    for (const CellPos pos : area)
        if (patch[pos] != map[pos].ground || map[pos].cover != Cover::None)
            paint.add(pos, patch[pos]);
    paint.apply(draft);
}

} // namespace holm::terrain
