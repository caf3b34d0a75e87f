#pragma once

#include "core/model/guide.h"

namespace holm::classic {

/// For the town of resources/scenarios/first-town.txt.
std::vector<GuideStep> firstTownSteps(const City& city);

} // namespace holm::classic
