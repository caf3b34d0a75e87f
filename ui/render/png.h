#pragma once

#include "core/map/geometry.h"

#include <QByteArray>

class QImage;

namespace holm::render {

/// The pixels to a cell in a picture of a whole map: 16, or fewer to keep a large map's picture usable.
int usualCellSize(MapSize map);
/// The bytes of a PNG file. Throws Error.
QByteArray pngOf(const QImage& image);

} // namespace holm::render
