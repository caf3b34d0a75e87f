#pragma once

#include "core/edit/draft.h"

namespace holm {

/// A network as the player drags it. It is layNetwork(), except that a wire passes through
/// buildings, which carry power anyway, and that rail takes the place of a road that it runs along.
void layRoute(Draft& draft, Network network, std::span<const CellPos> path);

} // namespace holm
