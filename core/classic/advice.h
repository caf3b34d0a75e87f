#pragma once

#include "core/classic/rules.h"

namespace holm::classic {

void tell(Advice& advice, const Advice::Entry& entry);
/// Tells the mayor what has newly become true of the city.
void advise(ClassicRules& rules, Tick tick);
/// An entry in words, with the overlay that explains it.
Notice noticeOf(const Advice::Entry& entry);

} // namespace holm::classic
