#pragma once

// The terrain generator. It uses integers and holm::Random only, so that the same settings give the
// same map everywhere. Players share seeds and the scenarios rely on them: tests pin its output.

#include "core/base/progress_monitor.h"
#include "core/map/cell.h"
#include "core/map/grid.h"
#include "core/terrain/settings.h"

namespace holm::terrain {

using Terrain = Grid<Ground>;

/// Empty if it is cancelled. Throws Error if the settings cannot be met.
Terrain generate(const Settings& settings, const ProgressMonitor& monitor = {});

enum class Stage : std::uint8_t { Seed, Grow, Fight, Rivers, Shores };

/// In a frame, a cell that no seed has reached yet.
inline constexpr Ground kUnclaimed{kGroundCount};

/// A moment in the making of a map. It shows the whole map, perhaps with fewer cells.
struct Frame {
    Stage stage;
    Terrain terrain;
};

/// How generate() comes to its map, for an animation.
std::vector<Frame> growthFrames(const Settings& settings, const ProgressMonitor& monitor = {});

} // namespace holm::terrain
