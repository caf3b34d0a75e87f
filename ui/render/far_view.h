#pragma once

#include "core/map/map.h"
#include "ui/render/page.h"

namespace holm::render {

/// Draws these pixels of a page with one colour for each cell, at any cell size.
void paintFarView(Page& page, const QRect& pixels, const Map& map, double cellSize);

} // namespace holm::render
