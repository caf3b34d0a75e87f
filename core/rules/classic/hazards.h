#pragma once

#include "core/rules/classic/simulation.h"

namespace holm::classic {

/// One tick of every cell of fire, flood water and radiation.
void visitHazards(City& city, ClassicSimulation& sim);
/// A fire that acts burns out one time in this many.
int burnOutDie(int fireCover);

} // namespace holm::classic
