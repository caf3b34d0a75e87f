#pragma once

#include "core/rules/town/solver.h"

namespace holm::town {

struct HintText {
    /// What to do next, and when.
    QString advice;
    /// What the solution leads to, and whether that is exact.
    QString prospect;
};

/// Whether a solution that was made for `solved` is still the one for `city`, some ticks later.
bool stillHolds(const Solution& solution, const City& solved, const City& city);
/// The ticks that can pass, after the waiting orders, before the solution's first building needs a key or a
/// click. With nothing to build, those to the solution's end.
Tick ticksToSpare(const Solution& solution, const City& city);
HintText hintOf(const Solution& solution, const City& city);

} // namespace holm::town
