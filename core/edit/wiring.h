#pragma once

// The wires that a tool adds by itself. A `side` is an index into kSides.

#include "core/edit/draft.h"

namespace holm {

/// The cells that share a side with `area`, on one of its sides.
CellRect flankOf(CellRect area, int side);

/// Lays a straight wire of `length` cells out from a side of `lot`, if there is a way for all of it.
bool wireFrom(Draft& draft, CellRect lot, int side, int length);
/// Lays a wire over the street on a side of `lot`, if a building or a wire is across it.
bool wireOverStreet(Draft& draft, CellRect lot, int side);
/// Joins a building that touches no other, and no wire, to one across the street.
void plugIn(Draft& draft, CellRect lot);

} // namespace holm
