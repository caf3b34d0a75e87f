#pragma once

#include "core/rules/classic/layer.h"

namespace holm::classic {

/// The traffic of a block. The Traffic overlay's shades are these values, so scenery can read them.
inline constexpr int kTrafficPerTrip = 50;
inline constexpr int kLightTraffic = 64;
inline constexpr int kHeavyTraffic = 192;
inline constexpr int kMostTraffic = 240;

void fadeTraffic(FineLayer& traffic);
/// The city-wide figure, over the blocks that have a land value.
int averageTraffic(const FineLayer& traffic, const FineLayer& landValue);
/// How many cells of road have heavy traffic, given the road cells of each block.
int countHeavyRoads(const FineLayer& traffic, const FineLayer& roads);

} // namespace holm::classic
