#include "ui/map/map_marks.h"

#include "ui/document/snapshot_source.h"
#include "ui/document/view_state.h"
#include "ui/map/map_view.h"
#include "ui/workspace/throttle.h"

#include <QPainter>

namespace holm::ui {
namespace {

constexpr int kPulseMilliseconds = 550;
constexpr int kPulses = 2;
/// In logical pixels.
constexpr double kPulseReach = 56;
/// A jump zooms in if cells are smaller than this, in logical pixels.
constexpr double kSmallestLegibleCell = 6;

} // namespace

MapMarks::MapMarks(const SnapshotSource& source, ViewState& view, MapView& map,
                   JobBase::FailureHandler failed)
    : QObject(&map), source_(source), view_(view), map_(map), inspections_(
                                                                  [this](Shape highlights) {
                                                                      highlights_ = std::move(highlights);
                                                                      map_.update();
                                                                  },
                                                                  std::move(failed)) {
    map.addLayer(this);
    auto* throttle = new Throttle(source, &map, [this] { findHighlights(); });
    connect(&view, &ViewState::inspectedChanged, this, [this, throttle] {
        inspections_.cancel();
        highlights_ = {};
        throttle->requestNow();
        map_.update();
    });
    connect(&view, &ViewState::jumpRequested, this, &MapMarks::jumpTo);

    pulse_.setStartValue(0.0);
    pulse_.setEndValue(1.0);
    pulse_.setDuration(kPulseMilliseconds);
    pulse_.setLoopCount(kPulses);
    pulse_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&pulse_, &QVariantAnimation::valueChanged, &map, qOverload<>(&QWidget::update));
    connect(&pulse_, &QVariantAnimation::finished, &map, qOverload<>(&QWidget::update));
}

void MapMarks::findHighlights() {
    if (const std::optional<CellPos> pos = view_.inspected(); pos && source_.city().map.contains(*pos))
        inspections_.start([city = source_.snapshot(), pos = *pos] {
            return shapeOf(city->simulation().inspect(*city, pos).highlights);
        });
}

void MapMarks::jumpTo(CellPos pos) {
    const Map& map = source_.city().map;
    pulseAt_ = footprintOf(pos, map.cellOrSea(pos));
    const double cellSize = map_.viewport().camera().cellSize;
    const double ratio = map_.devicePixelRatioF();
    const QRectF whole(0, 0, map.width(), map.height());
    if (cellSize < kSmallestLegibleCell * ratio)
        map_.setView(Viewport::kNormalCellSize * ratio, pos);
    else if (!map_.viewport().visibleArea().contains(whole))
        map_.setView(cellSize, pos);
    pulse_.stop();
    pulse_.start();
}

void MapMarks::paint(const MapCanvas& canvas) {
    const Map& map = source_.city().map;
    if (const std::optional<CellPos> pos = view_.inspected(); pos && map.contains(*pos)) {
        canvas.fill(highlights_, ink::kHighlight, 130);
        canvas.outline(highlights_, ink::kHighlight);
        canvas.outline(Shape(footprintOf(*pos, map[*pos])), ink::kInspected);
    }
    if (pulse_.state() == QAbstractAnimation::Running)
        paintPulse(canvas);
}

void MapMarks::paintPulse(const MapCanvas& canvas) const {
    const double progress = pulse_.currentValue().toDouble();
    const QRectF place = canvas.camera.rectOf(pulseAt_);
    const double radius = place.width() * 0.7 + (1 - progress) * kPulseReach * canvas.pixelRatio;
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, 2 * progress));
    for (const auto& [colour, width] : {std::pair{QColor(0, 0, 0, 130), 6}, std::pair{ink::kInspected, 3}}) {
        painter.setPen(QPen(colour, width * canvas.pixelRatio));
        painter.drawEllipse(place.center(), radius, radius);
    }
    painter.restore();
}

} // namespace holm::ui
