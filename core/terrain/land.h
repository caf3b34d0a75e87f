#pragma once

#include "core/terrain/outline.h"

namespace holm::terrain {

/// Seeds, grows and fights on the outline's lattice, and then on ever finer ones whose seeds take
/// after what has grown so far. The result has no shores and no rivers but the outline's.
/// It is empty if cancelled.
Terrain growLand(const Settings& settings, const Outline& outline, Random& random, const Watcher& watch,
                 const ProgressMonitor& monitor);

} // namespace holm::terrain
