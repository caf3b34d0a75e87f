#pragma once

#include "core/model/city.h"

namespace holm {

/// Something that a tick brought.
struct Event {
    TickEvent kind = TickEvent::Budget;
    std::optional<CellPos> place;
    /// For a collapse, the population that the city fell from.
    double peak = 0;
};

/// Plays one tick, exactly as City::advance() does, and says what it brought.
///
/// A collapse is the loss of a third of the highest population of the last twenty years, if that was
/// at least 5,000. It is reported once, and again only after five years above that line.
std::vector<Event> playTick(City& city);

} // namespace holm
