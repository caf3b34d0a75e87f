#pragma once

#include "core/terrain/course.h"
#include "core/terrain/growth.h"

namespace holm::terrain {

/// What a preset decides: the largest shapes of a map.
struct Outline {
    /// The coarsest lattice, with land and water.
    int spacing = 0;
    std::vector<Seed> seeds;
    /// Around this cell the land is kept dry and free of rock, for a first town.
    CellPos heart;
    /// The River preset's river, from one edge to the other.
    std::vector<CellPos> greatRiver;
    /// In thousandths of the map: the water that is left for seas and lakes once rivers have theirs.
    int stillWater = 0;
};

Outline drawOutline(const Settings& settings, Random& random);

/// The thousandths of the map that are set aside for rivers that rise inland.
constexpr int riverAllowance(const Settings& settings) {
    return std::min(settings.water * 3, settings.rivers * (100 - settings.water) / 16);
}

} // namespace holm::terrain
