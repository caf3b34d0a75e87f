#include "ui/map/map_view.h"

#include "core/base/text.h"
#include "ui/document/snapshot_source.h"
#include "ui/document/view_state.h"
#include "ui/map/map_input.h"

#include <QPainter>

namespace holm::ui {
namespace {

/// Scenery alone is drawn 30 times a second; what the player does is drawn at once.
constexpr int kSceneryMilliseconds = 33;

QPointF floorOf(QPointF point) {
    return {std::floor(point.x()), std::floor(point.y())};
}

} // namespace

MapView::MapView(const SnapshotSource& source, ViewState& view, QWidget* parent)
    : QWidget(parent), source_(source), view_(view) {
    input_ = new MapInput(*this);
    setObjectName(u"map"_s);
    setAccessibleName(Tr::tr("Map"));
    setAccessibleDescription(
        Tr::tr("Press Enter for a cursor, move it with the arrow keys, and press Enter to use the tool."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    frames_.setInterval(kSceneryMilliseconds);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&source, &SnapshotSource::clockChanged, this, &MapView::runClock);
    connect(&source, &SnapshotSource::cityChanged, this, &MapView::followCity);
    connect(&source, &SnapshotSource::opened, this, [this] {
        mapSize_ = {};
        followCity();
    });
    connect(&view, &ViewState::overlaysChanged, this, qOverload<>(&QWidget::update));
    followCity();
}

QPointF MapView::pixelOf(QPointF point) const {
    // At a fractional ratio the widget's corner lies inside a device pixel.
    const QPointF corner = QPointF(mapTo(window(), QPoint())) * pixelRatio_;
    return point * pixelRatio_ + corner - floorOf(corner);
}

QPoint MapView::pointOf(CellPos pos) const {
    const render::Camera camera = viewport_.camera();
    const QPointF pixel = camera.origin + QPointF(pos.x + 0.5, pos.y + 0.5) * camera.cellSize;
    return floorOf((pixel - pixelOf({})) / pixelRatio_).toPoint();
}

CellPos MapView::cellAt(QPointF point) const {
    constexpr QPointF kRoundingSlack{0.01, 0.01};
    return viewport_.camera().cellAt(floorOf(pixelOf(point) + kRoundingSlack).toPoint());
}

void MapView::setView(double cellSize, CellPos centre) {
    viewport_.set(cellSize, {centre.x + 0.5, centre.y + 0.5});
    frame(Framing::Free);
}

void MapView::centreOn(QPointF cells) {
    viewport_.set(viewport_.camera().cellSize, cells);
    frame(Framing::Free);
}

void MapView::pan(QPointF points) {
    viewport_.pan(points * pixelRatio_);
    frame(Framing::Free);
}

void MapView::zoom(int steps, QPointF point) {
    viewport_.zoom(steps, pixelOf(point));
    frame(Framing::Free);
}

void MapView::reveal(CellPos pos) {
    viewport_.reveal(pos);
    frame(Framing::Free);
}

void MapView::fit() {
    frame(Framing::WholeMap);
}

void MapView::resetZoom() {
    viewport_.reset();
    frame(Framing::Free);
}

void MapView::frame(Framing framing) {
    framing_ = framing;
    pixelRatio_ = devicePixelRatioF();
    // One pixel more, for the part of one by which the corner may be off.
    const int spare = pixelRatio_ == std::floor(pixelRatio_) ? 0 : 1;
    viewport_.resize({qCeil(width() * pixelRatio_) + spare, qCeil(height() * pixelRatio_) + spare},
                     pixelRatio_);
    if (framing == Framing::City)
        viewport_.showCity(source_.city().map);
    else if (framing == Framing::WholeMap)
        viewport_.fit();
    update();
    emit viewChanged();
}

const Map& MapView::shownMap() const {
    return composedMap_ ? *composedMap_ : ghostMap_ ? *ghostMap_ : source_.city().map;
}

void MapView::setGhostMap(std::optional<Map> map) {
    ghostMap_ = map && map->size() == mapSize_ ? std::move(map) : std::nullopt;
    composeMap();
    update();
}

void MapView::followCity() {
    if (const MapSize size = source_.city().map.size(); size != mapSize_) {
        mapSize_ = size;
        ghostMap_.reset();
        viewport_.setMapSize(size);
        frame(Framing::City);
    }
    composeMap();
    update();
}

void MapView::composeMap() {
    const City& city = source_.city();
    composedMap_.reset();
    const std::vector<CellChange> queued = city.simulation().queued(city);
    for (const CellChange& change : queued) {
        if (!composedMap_)
            composedMap_ = ghostMap_.value_or(city.map);
        composedMap_->set(change.pos, change.after);
    }
    queued_ = shapeOf(queued);
}

double MapView::sceneTime() const {
    return timeAtStart_ + (frames_.isActive() ? static_cast<double>(sinceStarted_.elapsed()) / 1000 : 0);
}

void MapView::runClock() {
    const bool runs = source_.isRunning() && isVisible();
    if (runs == frames_.isActive())
        return;
    timeAtStart_ = sceneTime();
    sinceStarted_.start();
    if (runs)
        frames_.start();
    else
        frames_.stop();
    update();
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        frame(framing_);
        emit resized();
    } else if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        runClock();
    } else if (event->type() == QEvent::MouseButtonPress && framing_ == Framing::City) {
        // A dock that opens because of this click must not zoom the map under the player's hand.
        framing_ = Framing::Free;
    }
    return (input_ != nullptr && input_->handle(*event)) || QWidget::event(event);
}

void MapView::paintEvent(QPaintEvent*) {
    if (pixelRatio_ != devicePixelRatioF())
        frame(framing_);
    QPainter painter(this);
    const QTransform toDevice = painter.deviceTransform();
    const QPointF corner = floorOf({toDevice.dx(), toDevice.dy()});
    painter.setWorldTransform(QTransform::fromTranslate(corner.x(), corner.y()) * toDevice.inverted());

    const MapCanvas canvas{painter, viewport_.camera(), pixelRatio_, renderer_};
    renderer_.paint(painter, canvas.camera,
                    {.city = &source_.city(),
                     .map = &shownMap(),
                     .overlays = view_.overlays(),
                     .time = sceneTime(),
                     .isPaused = !source_.isRunning(),
                     .pixelRatio = pixelRatio_,
                     .mayFinishLater = true});
    if (!renderer_.isFinished())
        update();
    canvas.fill(queued_, ink::kPlain, 120);
    for (MapLayer* layer : layers_)
        layer->paint(canvas);
}

} // namespace holm::ui
