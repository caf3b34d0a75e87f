#pragma once

// How a city becomes a scenario: from the window, or from lines of a script.

#include "core/edit/command.h"
#include "core/rules/classic/scenario.h"

#include <optional>

namespace holm::scenarios {

/// The city's scenario, or null. Valid as long as the city is.
const classic::Scenario* scenarioOf(const City& city);

/// A scenario that starts now and has no goal yet.
classic::Scenario blankScenario(const City& city);
/// Gives a Classic city a scenario, or takes it away. Refused if the scenario is past a limit.
Command setScenario(const std::optional<classic::Scenario>& scenario);
/// Puts the verdict away, or brings it back. The city keeps it either way.
Command setVerdictDismissed(bool isDismissed);

/// The command for one of an author's script lines, or nothing if `word` starts none of them:
/// terrain, title, briefing, goal, deadline and event. `rest` is what follows the word, as it was
/// typed. Throws Error if the line is wrong.
std::optional<Command> scriptCommand(const QString& word, const QString& rest);

} // namespace holm::scenarios
