#pragma once

// Where the solver's buildings go.

#include "core/map/map.h"

#include <span>

namespace holm::town {

/// Land that has no building yet.
bool isSite(Cell cell);

/// Up to `most` cells that can be built on: the bare ones, and then those that need clearing, each
/// nearest to `from` first.
std::vector<CellPos> nearestSites(const Map& map, CellPos from, std::size_t most);

int stepsToNearestSite(const Map& map, CellPos from);

/// A way for the cursor from `from` through as many sites as `steps` has entries, which tries to reach
/// each within that many steps. If it finds none that does, it gives the one that overruns least.
/// Like nearestSites(), it takes bare cells first.
std::vector<CellPos> findRoute(const Map& map, CellPos from, std::span<const CellPos> sites,
                               std::span<const int> steps);

} // namespace holm::town
