#pragma once

#include "core/edit/command.h"
#include "core/rules/classic/simulation.h"

namespace holm::classic {

/// Picks a place where it can happen and starts it there. Throws Error if there is none.
void startDisaster(City& city, Disaster disaster);
/// What chance brings in one tick, apart from meltdowns.
std::optional<Disaster> drawDisaster(Random& random, Difficulty difficulty, int averagePollution);
/// One tick of the disasters under way, and of those that come at random.
void advanceDisasters(City& city, ClassicSimulation& sim);

namespace commands {
inline Command startDisaster(Disaster disaster) {
    return {[disaster](City& city) { classic::startDisaster(city, disaster); }};
}
} // namespace commands

} // namespace holm::classic
