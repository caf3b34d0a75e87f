#pragma once

#include "ui/render/map_renderer.h"

namespace holm::render {

/// A shade for each cell of `area`, so that the city can be read through the tint: a lot has the one shade
/// of its anchor, and water and streets stay clear. Traffic, though, is only on the streets.
OverlayField fittedTo(const Map& map, CellRect area, const OverlayField& field, const Overlay& overlay);
/// Multiplies a pale picture of the map by the field's colours, so that all its detail shows through.
void multiplyTint(QImage& picture, const Camera& camera, CellRect bounds, const OverlayField& field,
                  const Overlay& overlay);
/// Draws a field in translucent colours over anything. Only what lies in `bounds` is drawn.
void paintTranslucent(QPainter& painter, const Camera& camera, CellRect bounds, const OverlayField& field,
                      const Overlay& overlay);

} // namespace holm::render
