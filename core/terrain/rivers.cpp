#include "core/terrain/rivers.h"

#include "core/terrain/survey.h"

#include <limits>
#include <queue>

namespace holm::terrain {
namespace {

/// Rivers are planned on a grid of about this side at most, so that a large map has long ones.
constexpr int kPlanSide = 150;
constexpr int kValleySpacing = 11;
/// What it costs water to cross a cell of the plan.
constexpr int kBedCost = 2, kBankCost = 9, kRockCost = 14, kTownCost = 80;
/// In cells of the plan.
constexpr int kShortestRiver = 9;
constexpr int kSourceDraws = 40;

/// For each cell of the plan, the cheapest way down to open water or a river.
class Drainage {
public:
    Drainage(const Terrain& plan, CellRect spared, Random& random) : places_(plan.size()) {
        static constexpr std::array kKinds{Ground::Water,  Ground::Grass, Ground::Sand,
                                           Ground::Forest, Ground::Marsh, Ground::Rock};
        // Only the borders of these territories matter: they are the beds.
        const Terrain valleys = patchwork(plan.size(), kValleySpacing, kKinds, random);
        Terrain open = plan;
        const Pieces waters(plan, Pieces::Of::Water);
        waters.replaceSmallerThan(waters.largest() / 3, Ground::Marsh, open);
        for (const CellPos pos : plan.bounds()) {
            const auto differs = [&](CellPos side) {
                return valleys[clamped(pos + side, plan.size())] != valleys[pos];
            };
            const bool isBed =
                plan[pos] == Ground::Water || differs({1, 0}) || differs({0, 1}) || differs({1, 1});
            places_[pos].cost =
                (isBed ? kBedCost : kBankCost) + (plan[pos] == Ground::Rock ? kRockCost : 0) +
                (spared.contains(pos) || !plan.bounds().grown(-2).contains(pos) ? kTownCost : 0);
            if (open[pos] != Ground::Water)
                continue;
            places_[pos].height = 0;
            places_[pos].isOutlet = true;
            if (std::ranges::any_of(kSides, [&](CellPos side) {
                    return open[clamped(pos + side, plan.size())] != Ground::Water;
                }))
                enqueue(pos);
        }
        flow();
    }

    /// The cells from `source` to its outlet; only the source if there is none.
    std::vector<CellPos> wayDown(CellPos source) const {
        std::vector<CellPos> way{source};
        while (!places_[way.back()].isOutlet && places_[way.back()].height != kUnreached)
            way.push_back(places_[way.back()].down);
        return way;
    }

    /// The river that runs through an outlet; -1 for open water.
    int riverAt(CellPos pos) const { return places_[pos].river; }

    /// The river cuts a valley, which later rivers are drawn to and join facing downstream.
    void addRiver(std::span<const CellPos> way, int river) {
        for (const CellPos pos : way.first(way.size() - 1)) {
            places_[pos].height = places_[pos].height / 3;
            places_[pos].isOutlet = true;
            places_[pos].river = river;
            enqueue(pos);
        }
        flow();
    }

private:
    static constexpr int kUnreached = std::numeric_limits<int>::max();

    struct Place {
        int cost = 0;
        /// The cost of the whole way down.
        int height = kUnreached;
        CellPos down;
        int river = -1;
        bool isOutlet = false;
    };

    /// No two keys are equal, so every library's heap gives the same order.
    void enqueue(CellPos pos) { queue_.push(std::int64_t{places_[pos].height} << 32 | pos.y << 16 | pos.x); }

    void flow() {
        while (!queue_.empty()) {
            const std::int64_t key = queue_.top();
            queue_.pop();
            const CellPos pos{static_cast<int>(key & 0xffff), static_cast<int>(key >> 16 & 0xffff)};
            if (key >> 32 != places_[pos].height)
                continue;
            for (const CellPos side : kSides) {
                if (!places_.contains(pos + side))
                    continue;
                Place& above = places_[pos + side];
                if (const int height = places_[pos].height + above.cost;
                    !above.isOutlet && height < above.height) {
                    above.height = height;
                    above.down = pos;
                    enqueue(pos + side);
                }
            }
        }
    }

    Grid<Place> places_;
    std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> queue_;
};

/// Of a few sources, the way from the one that is farthest from its outlet as the crow flies.
std::vector<CellPos> longWay(const Drainage& drainage, const Terrain& plan, CellRect spared, Random& random) {
    std::vector<CellPos> best;
    for (int draw = 0, farthest = 0; draw < kSourceDraws; ++draw) {
        const CellPos source{random.between(3, plan.width() - 4), random.between(3, plan.height() - 4)};
        if (!plan.contains(source) || plan[source] == Ground::Water || spared.contains(source))
            continue;
        std::vector<CellPos> way = drainage.wayDown(source);
        if (const int far = distance(centreOf(source), centreOf(way.back())); far > farthest) {
            farthest = far;
            best = std::move(way);
        }
    }
    return best;
}

River riverAlong(std::span<const CellPos> way, int scale, MapSize size, const River* trunk, Random& random) {
    River river{.isTributary = trunk != nullptr};
    for (const CellPos pos : way)
        river.course.push_back(centreOf(finer(pos, scale, size)));
    river.radius = kFine / 2 + squareRoot(std::int64_t{lengthOf(river.course)} * kFine) / (scale > 2 ? 5 : 7);
    if (trunk) {
        const auto joint = std::ranges::min_element(
            trunk->course, {}, [&](Spot spot) { return distance(spot, river.course.back()); });
        river.course.push_back(*joint);
        const auto passed = static_cast<int>(joint - trunk->course.begin());
        const int there =
            kSpringRadius + (trunk->radius - kSpringRadius) * passed / static_cast<int>(trunk->course.size());
        river.radius = std::min(river.radius * 4 / 5, there);
    }
    river.course = wind(river.course, 7 * scale, random);
    if (scale > 2)
        river.course = wind(river.course, 6 + scale, random);
    return river;
}

} // namespace

std::vector<River> planRivers(const Terrain& terrain, int count, int mostCells, CellRect spared,
                              Random& random) {
    std::vector<River> rivers;
    if (count == 0)
        return rivers;
    const int scale = std::min(1 + meanSide(terrain.size()) / kPlanSide,
                               std::min(terrain.width(), terrain.height()) / kSmallestSide);
    const Terrain plan = sampled(terrain, scale);
    const CellRect town = CellRect::spanning({spared.x / scale, spared.y / scale},
                                             {spared.right() / scale, spared.bottom() / scale})
                              .grown(2);
    Drainage drainage(plan, town, random);
    for (int tries = 0; tries < 3 * count && std::ssize(rivers) < count; ++tries) {
        const std::vector<CellPos> way = longWay(drainage, plan, town, random);
        if (std::ssize(way) < kShortestRiver)
            continue;
        const int trunk = drainage.riverAt(way.back());
        River river = riverAlong(way, scale, terrain.size(), trunk < 0 ? nullptr : &rivers[trunk], random);
        river.cells = cellsAlong(river.course, kSpringRadius, river.radius);
        const auto staysIn = [&](Spot spot) {
            return spot.x >= 0 && spot.y >= 0 && terrain.contains({spot.x / kFine, spot.y / kFine});
        };
        std::erase_if(river.cells,
                      [&](CellPos pos) { return !terrain.contains(pos) || terrain[pos] == Ground::Water; });
        // About a third of the cells come twice.
        const int flooded = static_cast<int>(river.cells.size()) * 2 / 3;
        if (flooded > mostCells || !std::ranges::all_of(river.course, staysIn) ||
            std::ranges::any_of(river.cells, [&](CellPos pos) { return spared.contains(pos); }))
            continue;
        mostCells -= flooded;
        drainage.addRiver(way, static_cast<int>(rivers.size()));
        rivers.push_back(std::move(river));
    }
    return rivers;
}

} // namespace holm::terrain
