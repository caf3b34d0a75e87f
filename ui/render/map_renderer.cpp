#include "ui/render/map_renderer.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/render/actor_painter.h"
#include "ui/render/image.h"
#include "ui/render/map_picture.h"
#include "ui/render/tint.h"

#include <QPainter>

namespace holm::render {
namespace {

/// In pixels to a cell. Further out, a cell is one colour.
constexpr int kSmallestNear = 4;
constexpr int kSmallestWithScenery = 6;
/// A tint is blended with the blocks just out of view.
constexpr int kTintMargin = 12;
constexpr std::int64_t kLargestSide = 32'000;
constexpr std::int64_t kMostPixels = 270'000'000;
/// A large picture is drawn in squares of this side, so that the page cache stays small.
constexpr int kPieceSide = 2048;

const Map& mapOf(const Scene& scene) {
    return scene.map != nullptr ? *scene.map : scene.city->map;
}

/// Marks the map's edge with a faint line, since the sea is drawn beyond it too.
void paintEdge(const PaintContext& context) {
    const QRect map = context.camera.rectOf(context.map.bounds());
    const int width = context.onScreen(1);
    for (const QRect& side : QRegion(map.adjusted(-width, -width, width, width)) - map)
        context.painter.fillRect(side, faint(kWhite, 0.3));
}

QImage renderWhole(const Scene& scene, double cellSize) {
    QImage image = newImage(Camera{cellSize}.rectOf(mapOf(scene).bounds()).size(), QImage::Format_RGB32);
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

const Overlay* tintAmong(const QStringList& keys, const RuleSet& rules) {
    for (const QString& key : keys)
        if (const Overlay* overlay = rules.findOverlay(key);
            overlay && overlay->style != Overlay::Style::Power)
            return overlay;
    return nullptr;
}

const Overlay* powerAmong(const QStringList& keys, const RuleSet& rules) {
    const Overlay* power = rules.findOverlay(Overlay::Style::Power);
    return power && keys.contains(QLatin1StringView(power->key)) ? power : nullptr;
}

struct MapRenderer::Caches {
    Atlases atlases;
    MapPicture picture;
    ActorPainter actors;
    CellRect bounds{0, 0, kLargestMapSide, kLargestMapSide};
    QImage tinted;

    void paintGround(const PaintContext& context, Atlas* atlas) {
        const City* city = context.scene.city;
        const Overlay* tint = city != nullptr ? tintAmong(context.scene.overlays, city->rules()) : nullptr;
        const MapPicture::Options options{atlas, tint != nullptr, context.scene.mayFinishLater};
        if (!tint) {
            tinted = {};
            picture.paint(context.painter, context.camera, context.map, options);
            return;
        }
        if (tinted.size() != context.camera.size)
            tinted = newImage(context.camera.size, QImage::Format_RGB32);
        QPainter painter(&tinted);
        picture.paint(painter, context.camera, context.map, options);
        painter.end();
        OverlayField field = context.field(tint, context.seen(kTintMargin));
        if (atlas != nullptr)
            field = fittedTo(context.map, context.seen(), field, *tint);
        multiplyTint(tinted, context.camera, bounds, field, *tint);
        context.painter.drawImage(QPoint(), tinted);
    }
};

MapRenderer::MapRenderer() : caches_(std::make_unique<Caches>()) {}

MapRenderer::~MapRenderer() = default;

void MapRenderer::paint(QPainter& painter, const Camera& steady, const Scene& scene) {
    const Map& map = mapOf(scene);
    if (steady.size.isEmpty())
        return;
    caches_->bounds = map.bounds();
    caches_->atlases.trim();
    const std::vector<Actor> actors =
        scene.city != nullptr ? scene.city->simulation().actors() : std::vector<Actor>();
    const Camera camera = shaken(steady, actors, scene);
    const PaintContext context{painter, camera, scene, map, caches_->atlases};
    const int cellSize = static_cast<int>(camera.cellSize);
    const bool isNear = cellSize == camera.cellSize && cellSize >= kSmallestNear;

    painter.save();
    painter.setClipRect(QRect({}, camera.size), Qt::IntersectClip);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    caches_->paintGround(context, isNear ? &caches_->atlases.at(cellSize) : nullptr);
    paintEdge(context);
    if (isNear && cellSize >= kSmallestWithScenery && scene.city != nullptr) {
        paintTraffic(context);
        paintScenery(context);
    }

    if (const Overlay* power =
            scene.city != nullptr ? powerAmong(scene.overlays, scene.city->rules()) : nullptr)
        paintPower(context, *power);
    if (scene.showsMarks)
        paintMarks(context);
    caches_->actors.paint(context, actors);
    painter.restore();
}

void MapRenderer::paintField(QPainter& painter, const Camera& camera, const OverlayField& field,
                             const Overlay& overlay) {
    paintTranslucent(painter, camera, caches_->bounds, field, overlay);
}

bool MapRenderer::isFinished() const {
    return caches_->picture.isFinished();
}

std::size_t MapRenderer::atlasBytes() const {
    return caches_->atlases.bytes();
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
