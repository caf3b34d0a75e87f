#pragma once

#include "ui/render/map_renderer.h"

namespace holm::render {

/// A shade for each cell of `area`, so that the city can be read through the tint: a lot has the one shade
/// of its anchor, and water and streets stay clear. Traffic, though, is only on the streets.
OverlayField fittedTo(const Map& map, CellRect area, const OverlayField& field, const Overlay& overlay);
/// Dyes a pale picture of the map, as the camera sees it, so that all its detail shows through the tint.
void dye(QImage& picture, const Camera& camera, CellRect bounds, const OverlayField& field,
         const Overlay& overlay);
/// Lays a field as a translucent film over anything. Only what lies in `bounds` is drawn.
void paintFilm(QPainter& painter, const Camera& camera, CellRect bounds, const OverlayField& field,
               const Overlay& overlay);

} // namespace holm::render
