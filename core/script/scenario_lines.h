#pragma once

// The lines that make a scenario or start a disaster. See docs/guide/scenarios.md.

#include "core/model/city.h"
#include "core/model/script_line.h"

namespace holm {

std::span<const Verb> scenarioVerbs();

/// The lines that give a city in Edit mode this scenario in place of its own. It starts at that city's
/// date, lasts whole years, and is a player's own with no verdict.
QStringList scenarioLines(const Scenario& scenario, const RuleSet& rules);

} // namespace holm
