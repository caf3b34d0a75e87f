#pragma once

// The queue of keys and clicks, of which each tick takes one. A building waits at its head until there is
// money.

#include "core/rules/town/simulation.h"

namespace holm::town {

/// What one cell's change costs in Play mode, if these rules have such a change.
std::optional<Money> priceOf(const CellChange& change, bool isFreeTown);

/// The economy and the cursor once all waiting orders have had their ticks.
struct Outlook {
    Economy economy;
    CellPos cursor;
};
Outlook outlookOf(const City& city);

/// Queues each cell of the changes. Throws Error, and queues nothing, if any could not be done in its turn.
void enqueue(City& city, const ChangeSet& changes);
/// Queues a tick in which the cursor takes a step, if the map's edge allows.
void enqueueStep(City& city, CellPos step);

} // namespace holm::town
