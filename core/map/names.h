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

/// The untranslated name under which a building is counted in files and on the command line.
QString keyOfBuilding(Cover building);

} // namespace holm
