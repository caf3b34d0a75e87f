#pragma once

// Where the people are: the density layer, and the city centres.

#include "core/classic/index.h"

namespace holm::classic {

inline constexpr int kFarthestDistance = 64;

void updateDensity(Layers& layers, const Buildings& buildings);
void updateDistance(Layers& layers, const Buildings& buildings);

} // namespace holm::classic
