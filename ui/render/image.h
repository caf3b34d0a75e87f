#pragma once

#include <QImage>

#include <new>

namespace holm::render {

/// Throws when memory runs out, where QImage would only be null and its pixels a null pointer.
inline QImage newImage(QSize size, QImage::Format format) {
    QImage image(size, format);
    if (image.isNull() && !size.isEmpty())
        throw std::bad_alloc();
    return image;
}

inline QImage transparentImage(QSize size) {
    QImage image = newImage(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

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
