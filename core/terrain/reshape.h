#pragma once

// What Edit mode does to a whole map.

#include "core/edit/draft.h"

namespace holm::terrain {

/// Where the old map lies on the new one, along one axis.
enum class Anchor : std::uint8_t { Start, Middle, End };

/// What resizing or importing takes away.
struct Loss {
    int land = 0;
    int buildings = 0;
    int networkCells = 0;

    friend bool operator==(Loss, Loss) = default;
};

/// The rectangle of this size, in the old map's coordinates, that is to become the new map.
CellRect anchored(MapSize old, MapSize size, Anchor horizontal, Anchor vertical);
/// The part of the map in `frame`, with `fill` where that reaches beyond it. A building that the
/// frame cuts through goes whole. Throws Error if the size is out of range.
Map reframed(const Map& map, CellRect frame, Ground fill);
Loss lossOutside(const Map& map, CellRect frame);

/// The map of a city in Edit mode on other terrain. If that is of the same size, what is built stays
/// wherever its ground does.
Map withTerrain(const City& city, const Grid<Ground>& terrain);
/// What is built on `before` and no longer on `after`.
Loss builtLoss(const Map& before, const Map& after);

/// Bulldozes all but the ground, woods and marsh.
void clearBuilt(Draft& draft);

} // namespace holm::terrain
