#pragma once

#include "core/rules/classic/index.h"

namespace holm::classic {

/// How much a building adds to the density, and draws the centre toward itself.
int weightOf(const Building& building);

void updateDensity(Layers& layers, const Buildings& buildings);

} // namespace holm::classic
