#pragma once

// Rows of the rule sets' tables, by key.

#include "core/edit/command.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"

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
    return {[disaster](City& city) { startDisaster(city, classic::rowOf(disaster)); }};
}

} // namespace holm::test
