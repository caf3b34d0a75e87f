#pragma once

#include <QImage>

namespace holm::render {

/// A piece of the picture of the whole map.
struct Page {
    /// Counted from the map's top-left corner.
    QRect pixels;
    QImage image;

    qsizetype stride() const { return image.bytesPerLine() / 4; }
    QRgb* at(QPoint pixel) {
        return reinterpret_cast<QRgb*>(image.scanLine(pixel.y() - pixels.y())) + (pixel.x() - pixels.x());
    }
};

} // namespace holm::render
