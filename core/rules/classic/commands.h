#pragma once

#include "core/edit/command.h"
#include "core/rules/classic/state.h"

/// The mayor's orders. Each throws Error on a city with other rules, or a value out of range.
namespace holm::classic::commands {

Command setTax(int percent);
Command setFunding(Service service, int percent);
Command setDifficulty(Difficulty difficulty);
Command setRandomDisasters(bool on);
/// Picks a place where it can happen, or says why there is none.
Command startDisaster(Disaster disaster);

} // namespace holm::classic::commands
