#pragma once

#include "core/map/building_kind.h"

namespace holm {

/// What a thing is called: its key in files and scripts, and its name for the player.
struct Naming {
    const char* key = "";
    Text name;
};

Naming namingOf(Ground ground);
Naming namingOf(Network network);
Naming namingOf(Cover cover, BuildingKinds kinds);

QString nameOf(Ground ground);
/// The thing that is seen at a cell, such as "Road over water" or "Forest".
QString nameOf(Cell cell, BuildingKinds kinds);
QString keyOf(Ground ground);
QString keyOf(Cover cover, BuildingKinds kinds);

} // namespace holm
