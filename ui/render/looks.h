#pragma once

// Which picture a cell has.

#include "core/map/map.h"
#include "ui/render/art/buildings.h"
#include "ui/render/art/motifs.h"

namespace holm::render {

struct Picture {
    const Motif* motif = nullptr;
    Look look;
};

/// Of the whole building that has this cell, even if little else of it is left.
Picture pictureOfBuilding(const Map& map, CellPos pos, Cell cell);
Picture pictureOfNetwork(const Map& map, CellPos pos, Network network);
/// Of a park, a fountain, rubble, or what a hazard leaves. Its motif is null for anything else.
Picture pictureOfCover(CellPos pos, Cover cover);
/// The sides on which a wire joins a wire or a building.
int wireLinks(const Map& map, CellPos pos);

} // namespace holm::render
