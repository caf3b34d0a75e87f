#include "ui/render/png.h"

#include "core/base/error.h"

#include <QBuffer>
#include <QImageWriter>

namespace holm::render {

int usualCellSize(MapSize map) {
    constexpr int kUsualCell = 16;
    constexpr int kLongestSide = 4096;
    return std::min(kUsualCell, kLongestSide / std::max(map.width, map.height));
}

QByteArray pngOf(const QImage& image) {
    QBuffer png;
    if (QImageWriter writer(&png, "PNG"); !writer.write(image))
        throw Error(writer.errorString());
    return png.data();
}

} // namespace holm::render
