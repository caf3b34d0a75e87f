#pragma once

#include "core/map/cell.h"

#include <QString>

namespace holm {

// What the player calls things, in the player's language.
QString nameOf(Ground ground);
QString nameOf(Network network);
QString nameOf(Cover cover);
/// The thing that is seen at a cell, such as "Road over water" or "Forest".
QString nameOf(Cell cell);

/// The untranslated name, as in files and on the command line. No two of one rule set are the same.
QString keyOf(Cover cover);

} // namespace holm
