#pragma once

// A city's parameters, by key. The rules themselves read them by index: see ParameterIndex.

#include "core/model/city.h"

namespace holm {

/// Null if these rules have none with this key.
const Parameter* findParameter(const RuleSet& rules, QAnyStringView key);
/// Throws Error, which names the nearest keys, if these rules have none with this key.
const Parameter& parameterOf(const RuleSet& rules, QAnyStringView key);

/// Throws Error if the key is unknown.
double parameterValue(const City& city, QAnyStringView key);
/// The only way in which a parameter changes. Throws Error if the key is unknown or the value out of range.
void setParameter(City& city, QAnyStringView key, double value);

/// A parameter's key, with a value for it.
struct ParameterValue {
    QString key;
    double value = 0;
};

/// Rules with random disasters give their switch this key, and the window offers it in several places.
inline constexpr auto kRandomDisasters = "disasters";
bool hasRandomDisasters(const City& city);

} // namespace holm
