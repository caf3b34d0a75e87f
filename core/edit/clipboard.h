#pragma once

// A copied piece of a city is a small map of its own.

#include "core/edit/draft.h"

namespace holm {

enum class Turn : std::uint8_t { FlipHorizontal, FlipVertical, RotateRight };

/// The ground and all that is built in `area`. A damaged building is copied whole, and one that is not
/// wholly inside is left out.
Map copyOf(const Map& map, CellRect area);
Map turned(const Map& piece, Turn turn);

/// In Play mode, builds the piece anew at the usual prices, wherever there is room. In Edit mode, puts
/// it in place of what is there, with its ground and its zones' levels.
void paste(Draft& draft, const Map& piece, CellPos topLeft);

/// The city's tool that makes what is seen at this cell; null if it has none now.
const Tool* toolThatMakes(Cell cell, const City& city);

} // namespace holm
