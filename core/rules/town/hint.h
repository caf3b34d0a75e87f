#pragma once

#include "core/rules/town/solver.h"

namespace holm::town {

struct HintText {
    /// What to do next, and when.
    QString advice;
    /// What the plan leads to, and whether that is exact.
    QString prospect;
};

/// Whether a plan that was made for `solved` is still the one for `city`, some ticks later.
bool stillHolds(const Plan& plan, const City& solved, const City& city);
/// The ticks that can pass, after the waiting orders, before the plan's first building needs a key or a
/// click. With nothing to build, those to the plan's end.
Tick ticksToSpare(const Plan& plan, const City& city);
HintText hintOf(const Plan& plan, const City& city);

} // namespace holm::town
