#pragma once

#include "core/map/map.h"
#include "ui/render/atlas.h"
#include "ui/render/image.h"

namespace holm::render {

/// Draws these pixels of a page, which are whole cells, with the pictures of `atlas`.
/// A cell's picture depends on the cells up to two away, and open water on the shores within
/// GroundGradient::kReach.
void paintNearView(Page& page, QPainter& painter, const QRect& pixels, const Map& map, Atlas& atlas);

} // namespace holm::render
