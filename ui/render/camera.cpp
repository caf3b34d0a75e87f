#include "ui/render/map_renderer.h"
#include "ui/render/pixels.h"

namespace holm::render {

QRect Camera::rectOf(CellRect cells) const {
    return pixelsOf(cells, cellSize).translated(origin);
}

CellPos Camera::cellAt(QPoint pixel) const {
    return {cellUnder(pixel.x() - origin.x(), cellSize), cellUnder(pixel.y() - origin.y(), cellSize)};
}

CellRect Camera::visibleCells() const {
    return cellsUnder(QRect(-origin, size), cellSize);
}

} // namespace holm::render
