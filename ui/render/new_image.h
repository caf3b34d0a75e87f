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

} // namespace holm::render
