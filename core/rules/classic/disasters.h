#pragma once

#include "core/rules/classic/simulation.h"

namespace holm::classic {

std::vector<DisasterKind> disasterTable();
/// What chance brings in one tick, apart from meltdowns.
std::optional<Disaster> drawDisaster(Random& random, Difficulty difficulty, int averagePollution);
/// One tick of the disasters under way, and of those that come at random.
void advanceDisasters(City& city, ClassicSimulation& sim);

} // namespace holm::classic
