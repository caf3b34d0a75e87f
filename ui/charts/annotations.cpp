#include "ui/charts/annotations.h"

#include "core/base/text.h"
#include "ui/charts/readout.h"

#include <QPainter>

namespace holm::ui::charts {
namespace {

constexpr double kDotRadius = 3.5;

bool isInView(const ChartPanel& panel, double time) {
    return time >= panel.layout().time.low && time <= panel.layout().time.high;
}

void paintRule(QPainter& painter, const ChartPanel& panel, double time, const QPen& pen) {
    const QRectF area = panel.plotArea();
    const double x = std::floor(panel.pointOf(time, 0).x()) + 0.5;
    painter.setPen(pen);
    painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
}

void paintMarkers(QPainter& painter, const ChartPanel& panel, const ChartContent& content, const Trace& trace,
                  const ChartStyle& style) {
    const QRectF area = panel.plotArea();
    const Series series = content.seriesOf(trace.city);
    const auto markers = content.cities[trace.city].city->history.markers();
    const auto timeOf = [&](const Marker& marker) { return series.timeOf(marker.tick); };
    const Scale& scale = panel.layout().time;
    // Overlaid cities share one row.
    const double spacing = content.isOverlaid() ? static_cast<double>(content.cities.size()) : 1.5;
    const double room = spacing * kMarkerPixels * (scale.high - scale.low) / std::max(1.0, area.width());
    for (auto marker = std::ranges::lower_bound(markers, scale.low, {}, timeOf);
         marker != markers.end() && timeOf(*marker) <= scale.high;) {
        const auto next =
            std::ranges::lower_bound(marker + 1, markers.end(), timeOf(*marker) + room, {}, timeOf);
        // Of a crowd, the gravest is shown.
        const Marker::Kind kind = std::ranges::min_element(marker, next, {}, &Marker::kind)->kind;
        paintMarker(painter, {panel.pointOf(timeOf(*marker), 0).x(), area.top() + kMarkerPixels / 2}, kind,
                    content.isOverlaid() ? trace.colour : style.colourOf(kind));
        marker = next;
    }
}

} // namespace

void annotate(QPainter& painter, const ChartPanel& panel, const ChartContent& content,
              const ChartStyle& style) {
    const PanelLayout& layout = panel.layout();
    const QRectF area = panel.plotArea();
    painter.setFont(style.boldFont());
    painter.setPen(layout.headingColour);
    const QRectF heading(area.left(), layout.frame.top() + 3, layout.frame.right() - area.left() - 2,
                         painter.fontMetrics().height());
    painter.drawText(
        heading, Qt::AlignLeft | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(layout.heading, Qt::ElideRight, qRound(heading.width())));

    if (layout.values.low < 0) {
        const double y = panel.pointOf(0, 0).y();
        painter.setPen(QPen(style.faded(0.3), 1));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    }
    for (std::size_t index = 0; index < layout.traces.size(); ++index) {
        const Trace& trace = layout.traces[index];
        if (index > 0 && layout.traces[index - 1].city == trace.city)
            continue;
        const ChartCity& shown = content.cities[trace.city];
        if (shown.projection)
            if (const double time = content.seriesOf(trace.city).timeOf(shown.projection->years.front().tick);
                isInView(panel, time))
                paintRule(painter, panel, time, QPen(style.faded(0.3), 1));
        if (content.showsMarkers && !(shown.isPlan && content.isOverlaid()))
            paintMarkers(painter, panel, content, trace, style);
    }
}

void paintCrosshair(QPainter& painter, const ChartPanel& panel, const ChartContent& content, double time,
                    const ChartStyle& style) {
    if (!isInView(panel, time))
        return;
    paintRule(painter, panel, time, QPen(style.faded(0.55), 1));
    painter.setPen(QPen(style.paper, 1.5));
    for (const Trace& trace : panel.layout().traces) {
        const auto reading = readingAt(content, trace.city, trace.measure, time);
        if (!reading || trace.isHanging || !isInView(panel, reading->time))
            continue;
        painter.setBrush(trace.colour);
        painter.drawEllipse(panel.pointOf(reading->time, reading->band.p50), kDotRadius, kDotRadius);
    }
}

void paintMarker(QPainter& painter, QPointF centre, Marker::Kind kind, const QColor& colour) {
    const QPolygonF triangle{{0, -4.5}, {4.5, 3.5}, {-4.5, 3.5}};
    const QPolygonF diamond{{0, -4.5}, {4.5, 0}, {0, 4.5}, {-4.5, 0}};
    const QPolygonF square{{-3, -3}, {3, -3}, {3, 3}, {-3, 3}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(std::array{triangle, diamond, square}[static_cast<int>(kind)].translated(centre));
}

} // namespace holm::ui::charts
