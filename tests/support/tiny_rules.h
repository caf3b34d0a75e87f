#pragma once

#include "core/model/rule_set.h"

namespace holm::test {

/// A whole rule set that the rest of Holm has never heard of: huts gather grain, and mice eat it.
const RuleSet& tinyRules();

} // namespace holm::test
