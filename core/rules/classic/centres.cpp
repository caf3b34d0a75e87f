#include "core/rules/classic/centres.h"

#include "core/map/box_sums.h"
#include "core/rules/classic/density.h"

#include <algorithm>

namespace holm::classic {
namespace {

/// In 8-blocks. Summing twice over this reach smooths a town of the classic size into one hill.
constexpr int kCrowdingReach = 4;
/// In 8-blocks, in x and in y. Even sprawl then has about one town for each classic map of it.
constexpr int kTownReach = 10;

struct Mass {
    std::int64_t weight = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;

    void add(const Building& building) {
        const int count = 1 + weightOf(building);
        weight += count;
        x += count * building.x;
        y += count * building.y;
    }
};

CellPos coarseBlockOf(const Building& building) {
    return {building.x / CoarseLayer::kSide, building.y / CoarseLayer::kSide};
}

/// The 8-blocks that have buildings, the most crowded first. It counts buildings and not people,
/// so that towns keep their bounds while their zones grow and decline.
std::vector<CellPos> blocksByCrowding(const Buildings& buildings, MapSize blocks) {
    Grid<int> counts(blocks);
    for (const Building& building : buildings.all())
        ++counts[coarseBlockOf(building)];
    const BoxSums<int> sums(counts);
    Grid<int> near(blocks);
    for (const CellPos block : near.bounds())
        near[block] = sums.around(block, kCrowdingReach);
    const BoxSums<int> smoothed(near);

    std::vector<std::pair<int, CellPos>> ranked;
    for (const CellPos block : counts.bounds())
        if (counts[block] > 0)
            ranked.emplace_back(-smoothed.around(block, kCrowdingReach), block);
    std::sort(ranked.begin(), ranked.end());
    std::vector<CellPos> order(ranked.size());
    std::ranges::transform(ranked, order.begin(), [](const auto& entry) { return entry.second; });
    return order;
}

/// The most crowded block that no town reaches starts a new one. Each block joins the nearest start.
std::vector<Mass> townsOf(const Buildings& buildings, MapSize blocks) {
    struct Claim {
        int town = -1;
        int steps = 0;
    };
    Grid<Claim> claims(blocks);
    int towns = 0;
    for (const CellPos start : blocksByCrowding(buildings, blocks)) {
        if (claims[start].town >= 0)
            continue;
        for (const CellPos block : CellRect::square(start).grown(kTownReach).intersected(claims.bounds())) {
            const int steps = std::abs(block.x - start.x) + std::abs(block.y - start.y);
            if (claims[block].town < 0 || steps < claims[block].steps)
                claims[block] = {towns, steps};
        }
        ++towns;
    }

    std::vector<Mass> masses(towns);
    for (const Building& building : buildings.all())
        masses[claims[coarseBlockOf(building)].town].add(building);
    return masses;
}

/// Lowers the distance of each 2-block that is nearer to the centre of this town.
void measureFrom(FineLayer& distance, const Mass& town) {
    if (town.weight == 0)
        return;
    const CellPos centre{static_cast<int>(town.x / town.weight), static_cast<int>(town.y / town.weight)};
    const CellRect blocks = CellRect::square({centre.x / FineLayer::kSide, centre.y / FineLayer::kSide})
                                .grown(kFarthestDistance / FineLayer::kSide)
                                .intersected({0, 0, distance.columns(), distance.rows()});
    std::array<std::uint8_t, kFarthestDistance + 1> across{};
    for (int x = 0; x < blocks.width; ++x)
        across[x] = static_cast<std::uint8_t>(std::abs(FineLayer::kSide * (blocks.x + x) - centre.x));
    for (int y = blocks.y; y < blocks.bottom(); ++y) {
        std::uint8_t* const row = distance.writeRow(y) + blocks.x;
        const int down = std::abs(FineLayer::kSide * y - centre.y);
        for (int x = 0; x < blocks.width; ++x)
            row[x] = std::min(row[x], static_cast<std::uint8_t>(down + across[x]));
    }
}

} // namespace

void updateDistance(Layers& layers, const Buildings& buildings) {
    FineLayer& distance = layers.distance;
    for (int y = 0; y < distance.rows(); ++y)
        std::fill_n(distance.writeRow(y), distance.columns(), kFarthestDistance);

    const MapSize blocks{layers.growth.columns(), layers.growth.rows()};
    if (std::max(blocks.width, blocks.height) > kTownSide / CoarseLayer::kSide) {
        for (const Mass& town : townsOf(buildings, blocks))
            measureFrom(distance, town);
        return;
    }
    Mass all;
    for (const Building& building : buildings.all())
        all.add(building);
    measureFrom(distance, all);
}

} // namespace holm::classic
