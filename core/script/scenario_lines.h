#pragma once

// The lines that make a scenario or start a disaster. See docs/guide/scenarios.md.

#include "core/model/city.h"
#include "core/script/script_line.h"

namespace holm {

/// Carries out a line that starts with terrain, title, briefing, goal, deadline, event, scenario, verdict
/// or disaster, and returns false for any other. Throws Error, and changes nothing, if it is wrong.
bool runScenarioLine(City& city, ScriptLine& line);

/// The lines that give a city in Edit mode this scenario in place of its own. It starts at that city's
/// date, lasts whole years, and is a player's own with no verdict.
QStringList scenarioLines(const Scenario& scenario, const RuleSet& rules);

} // namespace holm
