#pragma once

#include "core/base/text.h"

namespace holm {

class City;

/// A disaster that the player, a script or a scenario can start.
struct DisasterKind {
    /// As in scripts and files.
    QString key;
    Text name;
    /// Picks a place and starts it there. Throws Error, and changes nothing, if there is none.
    void (*start)(City&) = nullptr;
};

/// Starts one of the rule set's own, and marks it in the history.
void startDisaster(City& city, const DisasterKind& disaster);

} // namespace holm
