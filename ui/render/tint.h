#pragma once

#include "ui/render/map_renderer.h"

namespace holm::render {

/// Dyes a pale picture of the map, as the camera sees it, so that all its detail shows through the tint.
void dye(QImage& picture, const Camera& camera, CellRect bounds, const OverlayField& field, Overlay overlay);
/// Lays a field as a translucent film over anything. Only what lies in `bounds` is drawn.
void paintFilm(QPainter& painter, const Camera& camera, CellRect bounds, const OverlayField& field,
               Overlay overlay);

} // namespace holm::render
