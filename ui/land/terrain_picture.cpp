#include "ui/land/terrain_picture.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/terrain/colour_key.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace holm::ui {
namespace {

/// Twice the largest picture at 16 bits a channel, uncompressed.
constexpr qint64 kLargestFile = 64 << 20;

} // namespace

QImage terrainPicture(const Map& map) {
    QImage picture(map.width(), map.height(), QImage::Format_RGB32);
    for (int y = 0; y < map.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < map.width(); ++x)
            row[x] = terrain::keyColour(map[{x, y}].ground);
    }
    return picture;
}

Grid<Ground> terrainIn(const QImage& picture, MapSize size) {
    // Not smoothed: a blend of two grounds' colours could look like a third.
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32).scaled(size.width, size.height);
    Grid<std::uint32_t> colours(size);
    for (int y = 0; y < size.height; ++y)
        std::copy_n(reinterpret_cast<const QRgb*>(pixels.constScanLine(y)), size.width, &colours[{0, y}]);
    return terrain::groundsOf(colours);
}

QImage readTerrainPicture(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    QByteArray bytes = io::readFile(path, kLargestFile);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > kLargestMapSide)
        throw Error(Tr::tr("“%1” has %2 × %3 pixels, and a map has at most %4 cells a side.")
                        .arg(name, QString::number(size.width()), QString::number(size.height()),
                             QString::number(kLargestMapSide)));
    QImage picture = size.isEmpty() ? QImage() : reader.read();
    if (picture.isNull())
        throw Error(Tr::tr("“%1” is not a PNG picture, or it is damaged.").arg(name));
    return picture;
}

} // namespace holm::ui
