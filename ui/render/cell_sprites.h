#pragma once

// Which sprite a cell has.

#include "core/map/map.h"
#include "ui/render/art/buildings.h"
#include "ui/render/art/sprite_sets.h"
#include "ui/render/atlas.h"

namespace holm::render {

/// Of the whole building that has this cell, even if little else of it is left.
const Sprite& spriteOfBuilding(Atlas& atlas, const Map& map, CellPos pos, Cell cell, bool isDark = false);
const Sprite& spriteOfNetwork(Atlas& atlas, const Map& map, CellPos pos, Network network);
/// Of a park, a fountain, rubble, or what a hazard leaves.
const Sprite& spriteOfCover(Atlas& atlas, CellPos pos, Cover cover);
/// The sides that a network is drawn to. A wire also joins the buildings beside it.
int linksOf(const Map& map, CellPos pos, Network network);

inline bool hasFalloutSign(CellPos pos) {
    return (pos.x + pos.y) % 2 == 0;
}

} // namespace holm::render
