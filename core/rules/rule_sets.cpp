#include "core/rules/rule_sets.h"

#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"

namespace holm {

std::vector<const RuleSet*>& ruleSets() {
    static std::vector all{&classic::ruleSet(), &town::ruleSet()};
    return all;
}

const RuleSet* findRuleSet(QStringView key) {
    const auto found = std::ranges::find(ruleSets(), key, &RuleSet::key);
    return found == ruleSets().end() ? nullptr : *found;
}

} // namespace holm
