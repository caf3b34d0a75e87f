#pragma once

#include "core/terrain/course.h"
#include "core/terrain/growth.h"

namespace holm::terrain {

/// From its source to where it meets the sea, a lake or a larger river.
struct River {
    Course course;
    /// At its mouth, in fine parts of a cell.
    int radius = 0;
    bool isTributary = false;
    /// The land that it floods, source first.
    std::vector<CellPos> cells;
};

/// A river's radius at its source.
inline constexpr int kSpringRadius = kFine * 2 / 5;

/// Up to `count` rivers that flood at most `mostCells` cells, and none of `spared`.
std::vector<River> planRivers(const Terrain& terrain, int count, int mostCells, CellRect spared,
                              Random& random);

} // namespace holm::terrain
