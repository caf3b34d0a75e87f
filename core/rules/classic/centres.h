#pragma once

// The centre of each town on the map, and the distance to it that land value follows.

#include "core/rules/classic/index.h"

namespace holm::classic {

inline constexpr int kFarthestDistance = 64;
/// A map up to this side is one town, as in 1989.
inline constexpr int kTownSide = 128;

void updateDistance(Layers& layers, const Buildings& buildings);

} // namespace holm::classic
