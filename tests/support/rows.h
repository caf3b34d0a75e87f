#pragma once

// Rows of the rule sets' tables, by key.

#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"

namespace holm::classic {

inline const DisasterKind& rowOf(Disaster disaster) {
    return ruleSet().disasters[static_cast<int>(disaster)];
}

} // namespace holm::classic

namespace holm::test {

inline std::size_t classicIndex(QStringView key) {
    return &classic::ruleSet().measures.at(measureIndex(classic::ruleSet(), key)) -
           classic::ruleSet().measures.data();
}

inline const Measure* classicMeasure(QStringView key) {
    return &classic::ruleSet().measures[classicIndex(key)];
}

inline const Measure* townMeasure(QStringView key) {
    return &town::ruleSet().measures.at(measureIndex(town::ruleSet(), key));
}

inline Command disasterCommand(classic::Disaster disaster) {
    return Command("disaster") << classic::rowOf(disaster).key;
}

} // namespace holm::test
