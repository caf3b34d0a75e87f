#pragma once

// A scenario's goals and clock, in words.

#include "core/model/city.h"

namespace holm::scenarios {

/// Such as "Crime below 60".
QString goalText(const Scenario::Goal& goal, const RuleSet& rules);
/// All its goals, and the time that there is for them.
QString challengeText(const Scenario& scenario, const RuleSet& rules);

struct Progress {
    /// The city's figure, as the player reads it.
    QString value;
    /// How near it is to the goal, from 0 to 1. It is 1 only when the goal is met.
    double share = 0;
    bool isMet = false;
};
Progress progressOf(const Scenario::Goal& goal, double figure, const RuleSet& rules);
/// For each goal: as it stood at the verdict, or else as it stands in the city.
std::vector<Progress> progressOf(const Scenario& scenario, const City& city);

/// In years, or in months when it is under two years.
QString timeLeftText(const Scenario& scenario, const City& city);

} // namespace holm::scenarios
