#pragma once

// Terrain as a picture file, with one pixel for each cell.

#include "core/map/map.h"

#include <QImage>

namespace holm::ui {

QImage terrainPicture(const Map& map);
/// Stretches the picture to `size`, and takes each pixel as the ground that it looks most like.
Grid<Ground> terrainIn(const QImage& picture, MapSize size);
/// Throws Error if the file is no PNG picture, or, before decoding it, if it is larger than any map.
QImage readTerrainPicture(const QString& path);

} // namespace holm::ui
