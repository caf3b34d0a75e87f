#include "ui/render/map_renderer.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/render/map_picture.h"
#include "ui/render/tint.h"

#include <QPainter>

namespace holm::render {
namespace {

constexpr QRgb kBackdrop = 0xff2f6287;
constexpr std::int64_t kLargestSide = 32'000;
constexpr std::int64_t kMostPixels = 270'000'000;
/// A large picture is drawn in squares of this side, so that little is held beside it.
constexpr int kPieceSide = 2048;

const Map& mapOf(const Scene& scene) {
    return scene.map != nullptr ? *scene.map : scene.city->map;
}

void paintBackdrop(QPainter& painter, const Camera& camera, const QRect& map) {
    const QRect view({}, camera.size);
    for (const QRect& part : QRegion(view) - map)
        painter.fillRect(part, QColor(kBackdrop));
}

QImage renderWhole(const Scene& scene, double cellSize) {
    QImage image(Camera{cellSize}.rectOf(mapOf(scene).bounds()).size(), QImage::Format_RGB32);
    if (image.isNull())
        return image;
    QPainter painter(&image);
    MapRenderer renderer;
    for (int y = 0; y < image.height(); y += kPieceSide)
        for (int x = 0; x < image.width(); x += kPieceSide) {
            painter.setTransform(QTransform::fromTranslate(x, y));
            const QRect piece = QRect(x, y, kPieceSide, kPieceSide) & image.rect();
            renderer.paint(painter, {cellSize, -piece.topLeft(), piece.size()}, scene);
        }
    return image;
}

} // namespace

struct MapRenderer::Caches {
    MapPicture picture;
    CellRect bounds{0, 0, kLargestMapSide, kLargestMapSide};
};

MapRenderer::MapRenderer() : caches_(std::make_unique<Caches>()) {}

MapRenderer::~MapRenderer() = default;

void MapRenderer::paint(QPainter& painter, const Camera& camera, const Scene& scene) {
    const Map& map = mapOf(scene);
    caches_->bounds = map.bounds();
    painter.save();
    painter.setClipRect(QRect({}, camera.size), Qt::IntersectClip);
    paintBackdrop(painter, camera, camera.rectOf(map.bounds()));
    caches_->picture.paint(painter, camera, map, nullptr, scene.tint.has_value());
    if (scene.city != nullptr && scene.tint) {
        const CellRect seen = camera.visibleCells().grown(8).intersected(scene.city->map.bounds());
        if (!seen.isEmpty())
            paintField(painter, camera, scene.city->rules().overlay(*scene.city, *scene.tint, seen),
                       *scene.tint);
    }
    painter.restore();
}

void MapRenderer::paintField(QPainter& painter, const Camera& camera, const OverlayField& field,
                             Overlay overlay) {
    paintTint(painter, camera, caches_->bounds, field, overlay);
}

QImage renderCity(const Scene& scene, int cellSize) {
    const std::int64_t width = std::int64_t{mapOf(scene).width()} * cellSize;
    const std::int64_t height = std::int64_t{mapOf(scene).height()} * cellSize;
    const bool fits =
        cellSize > 0 && std::max(width, height) <= kLargestSide && width * height <= kMostPixels;
    QImage image = fits ? renderWhole(scene, cellSize) : QImage();
    if (image.isNull())
        throw Error(Tr::tr("A picture of %1 × %2 pixels is too large. Choose fewer pixels for each cell.")
                        .arg(numberText(width), numberText(height)));
    return image;
}

QImage renderThumbnail(const Map& map, QSize bounds) {
    if (map.bounds().isEmpty() || bounds.isEmpty())
        return {};
    const QSize size =
        QSize(map.width(), map.height()).scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1});
    const double fit = std::max(1.0 * size.width() / map.width(), 1.0 * size.height() / map.height());
    return renderWhole({.map = &map}, fit > 1 ? std::ceil(fit) : fit)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace holm::render
