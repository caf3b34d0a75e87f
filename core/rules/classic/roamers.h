#pragma once

// The disasters that move: the tornado and the monster.

#include "core/rules/classic/simulation.h"

namespace holm::classic {

void releaseRoamer(City& city, Disaster kind, CellPos pos);
/// Moves each on by one tick, wrecking the cells that it crosses.
void moveRoamers(City& city, std::vector<Roamer>& roamers);

} // namespace holm::classic
