#include "core/classic/density.h"

#include "core/classic/smoothing.h"
#include "core/map/box_sums.h"

namespace holm::classic {
namespace {

constexpr int kAmenityWeight = 16;
constexpr int kDensityPerWeight = 8;
constexpr int kDensestAnchor = 254;
constexpr int kDensityPasses = 3;
/// In 8-blocks.
constexpr int kCentreReach = 15;

int weightOf(const Building& building) {
    const bool isAmenity = building.kind == Cover::Hospital || building.kind == Cover::Church;
    return building.level * (building.kind == Cover::Residential ? 1 : kResidentsPerJob) +
           kAmenityWeight * int{isAmenity};
}

struct Mass {
    std::int64_t weight = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;

    friend Mass operator+(const Mass& a, const Mass& b) {
        return {a.weight + b.weight, a.x + b.x, a.y + b.y};
    }
    friend Mass operator-(const Mass& a, const Mass& b) {
        return {a.weight - b.weight, a.x - b.x, a.y - b.y};
    }
};

Mass massOf(const Building& building) {
    const int weight = 1 + weightOf(building);
    return {weight, weight * building.x, weight * building.y};
}

/// Sets the distance of these 2-blocks to the centre of a mass.
void measureFrom(FineLayer& distance, CellRect blocks, const Mass& mass) {
    constexpr CellPos kNowhere{-kFarthestDistance, -kFarthestDistance};
    const CellPos centre = mass.weight == 0 ? kNowhere
                                            : CellPos{static_cast<int>(mass.x / mass.weight),
                                                      static_cast<int>(mass.y / mass.weight)};
    const auto firstOffset = static_cast<std::int16_t>(FineLayer::kSide * blocks.x - centre.x);
    for (int y = blocks.y; y < blocks.bottom(); ++y) {
        std::uint8_t* const row = distance.writeRow(y) + blocks.x;
        const auto down = static_cast<std::int16_t>(std::abs(FineLayer::kSide * y - centre.y));
        std::int16_t offset = firstOffset;
        for (int x = 0; x < blocks.width;
             ++x, offset = static_cast<std::int16_t>(offset + FineLayer::kSide)) {
            const auto steps =
                static_cast<std::int16_t>(down + std::max(offset, static_cast<std::int16_t>(-offset)));
            row[x] = static_cast<std::uint8_t>(std::min<std::int16_t>(kFarthestDistance, steps));
        }
    }
}

} // namespace

void updateDensity(Layers& layers, const Buildings& buildings) {
    const std::span<std::uint8_t> density = layers.density.write();
    std::ranges::fill(density, 0);
    for (const Building& building : buildings.all())
        density[layers.density.indexOf(building.anchor())] =
            static_cast<std::uint8_t>(std::min(kDensestAnchor, kDensityPerWeight * weightOf(building)));
    spread(layers.density, kDensityPasses);
    for (std::uint8_t& block : density)
        block =
            static_cast<std::uint8_t>(block + std::min(block, static_cast<std::uint8_t>(kFullByte - block)));
}

void updateDistance(Layers& layers, const Buildings& buildings) {
    const MapSize coarse{layers.growth.columns(), layers.growth.rows()};
    const CellRect allBlocks{0, 0, layers.distance.columns(), layers.distance.rows()};
    if (std::max(coarse.width, coarse.height) <= kCentreReach + 1) {
        Mass all;
        for (const Building& building : buildings.all())
            all = all + massOf(building);
        return measureFrom(layers.distance, allBlocks, all);
    }
    Grid<Mass> masses(coarse);
    for (const Building& building : buildings.all()) {
        Mass& mass = masses[{building.x / CoarseLayer::kSide, building.y / CoarseLayer::kSide}];
        mass = mass + massOf(building);
    }
    const BoxSums<Mass> sums(masses);
    constexpr int kPerSide = CoarseLayer::kSide / FineLayer::kSide;
    for (const CellPos block : masses.bounds())
        measureFrom(
            layers.distance,
            CellRect::square({block.x * kPerSide, block.y * kPerSide}, kPerSide).intersected(allBlocks),
            sums.around(block, kCentreReach));
}

} // namespace holm::classic
