#pragma once

#include "ui/render/map_renderer.h"

namespace holm::render {

/// Lays a field over the part of the map that lies in `bounds`, in the colours of `overlay`.
void paintTint(QPainter& painter, const Camera& camera, CellRect bounds, const OverlayField& field,
               Overlay overlay);

} // namespace holm::render
