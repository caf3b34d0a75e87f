#include "core/rules/classic/density.h"

#include "core/rules/classic/smoothing.h"

namespace holm::classic {
namespace {

constexpr int kAmenityWeight = 16;
constexpr int kDensityPerWeight = 8;
constexpr int kDensestAnchor = 254;
constexpr int kDensityPasses = 3;

} // namespace

int weightOf(const Building& building) {
    const bool isAmenity = building.kind == Kind::Hospital || building.kind == Kind::Church;
    return building.level * (building.kind == Kind::Residential ? 1 : kResidentsPerJob) +
           kAmenityWeight * int{isAmenity};
}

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

} // namespace holm::classic
