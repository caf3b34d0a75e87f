#pragma once

#include "core/rules/classic/simulation.h"

namespace holm::classic {

/// A matter must have been out of the way for this many checks, ten years, before it is raised again.
inline constexpr int kSilentChecks = 30;

void tell(Advice& advice, const Advice::Entry& entry);
/// Tells the mayor what has newly become true of the city.
void advise(ClassicSimulation& sim, Tick tick);
/// Whether it is news, or advice that the city still needed at the last check.
bool isCurrent(const Advice::Entry& entry, const Advice& advice);
/// What to do with an empty island.
Notice firstSteps();
/// An entry in words, with the overlay that explains it.
Notice noticeOf(const Advice::Entry& entry);

} // namespace holm::classic
