#pragma once

#include "core/map/map.h"
#include "ui/render/image.h"

namespace holm::render {

/// Draws these pixels of a page with one colour for each cell, at any cell size.
void paintFarView(Page& page, const QRect& pixels, const Map& map, double cellSize);
/// Whether a zone's growth changes its colour there.
bool isSeenFromAfar(Cell now, Cell before, double cellSize);

} // namespace holm::render
