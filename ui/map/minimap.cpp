#include "ui/map/minimap.h"

#include "core/base/text.h"
#include "ui/document/snapshot_source.h"
#include "ui/document/view_state.h"
#include "ui/map/map_input.h"
#include "ui/map/map_view.h"
#include "ui/workspace/throttle.h"

#include <QMouseEvent>
#include <QPainter>

namespace holm::ui {
namespace {

constexpr int kMargin = 6;
constexpr int kRedrawMilliseconds = 200;
/// Between these cell sizes the art is only noise, so plain colours are scaled up instead.
constexpr double kLargestPlainCell = 3;
constexpr double kSmallestDrawnCell = 10;

} // namespace

Minimap::Minimap(const SnapshotSource& source, ViewState& view, MapView& map, JobBase::FailureHandler failed)
    : source_(source), view_(view), map_(map), throttle_(new Throttle(
                                                   source, this, [this] { redraw(); }, kRedrawMilliseconds)),
      pictures_(
          [this](QImage picture) {
              picture_ = std::move(picture);
              update();
          },
          std::move(failed)) {
    setObjectName(u"minimapView"_s);
    setAccessibleName(Tr::tr("Minimap"));
    setToolTip(Tr::tr("Click or drag to move the view."));
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(80, 60);
    connect(&view, &ViewState::overlaysChanged, throttle_, &Throttle::requestNow);
    connect(&map, &MapView::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&source, &SnapshotSource::opened, this, [this] {
        pictures_.cancel();
        picture_ = {};
    });
}

QRect Minimap::area() const {
    const Map& map = source_.city().map;
    const QRect room = rect().adjusted(kMargin, 0, -kMargin, -kMargin);
    QRect area({},
               QSize(map.width(), map.height()).scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    area.moveCenter(room.center());
    return area;
}

void Minimap::redraw() {
    // The panel below gets the height that the map's shape has no use for.
    const Map& map = source_.city().map;
    setMaximumHeight(std::max(minimumHeight(), std::min(width(), width() * map.height() / map.width())));
    const render::Scene look{.overlays = view_.overlays(), .showsMarks = false};
    pictures_.start(
        [city = source_.snapshot(), look, renderer = renderer_, size = area().size() * devicePixelRatioF()] {
            const double room = 1.0 * size.width() / city->map.width();
            const double wanted =
                std::min(room, room < kSmallestDrawnCell ? kLargestPlainCell : render::kZoomSteps.back());
            render::Camera camera{*std::ranges::lower_bound(render::kZoomSteps, wanted)};
            camera.size = camera.rectOf(city->map.bounds()).size().expandedTo({1, 1});
            render::Scene scene = look;
            scene.city = city.get();
            QImage picture(camera.size, QImage::Format_RGB32);
            QPainter painter(&picture);
            renderer->paint(painter, camera, scene);
            painter.end();
            const bool isEnlarged = size.width() > 2 * picture.width();
            return picture.scaled(size, Qt::IgnoreAspectRatio,
                                  isEnlarged ? Qt::FastTransformation : Qt::SmoothTransformation);
        });
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF whole = area();
    painter.drawImage(whole, picture_);

    const double scale = whole.width() / source_.city().map.width();
    const QRectF cells = map_.viewport().visibleArea();
    QRectF frame({}, (cells.size() * scale).expandedTo({5, 5}));
    frame.moveCenter(whole.topLeft() + cells.center() * scale);
    if (frame.contains(whole))
        return;
    frame = (frame & whole).adjusted(1, 1, -1, -1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0, 0, 0, 110), 3));
    painter.drawRoundedRect(frame, 2, 2);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(255, 255, 255, 30));
    painter.drawRoundedRect(frame, 2, 2);
}

void Minimap::resizeEvent(QResizeEvent*) {
    throttle_->request();
}

QPointF Minimap::cellsAt(QPointF point) const {
    return (point - area().topLeft()) * source_.city().map.width() / area().width();
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    const QPointF cells = cellsAt(event->position());
    const QRectF frame = map_.viewport().visibleArea();
    grip_ = frame.contains(cells) ? frame.center() - cells : QPointF();
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        map_.centreOn(cellsAt(event->position()) + grip_);
}

void Minimap::wheelEvent(QWheelEvent* event) {
    map_.input().zoomBy(event->angleDelta().y() / MapInput::kAngleOfStep, QRectF(map_.rect()).center());
}

} // namespace holm::ui
