#pragma once

#include "core/model/rule_set.h"

#include <vector>

namespace holm {

/// Every rule set, the default first. One can only be added before any other thread starts.
std::vector<const RuleSet*>& ruleSets();
/// Null if there is none with this key.
const RuleSet* findRuleSet(QStringView key);

} // namespace holm
