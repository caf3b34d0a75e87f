#pragma once

// What is painted over the panels.

#include "ui/charts/chart_panel.h"

class QPainter;

namespace holm::ui::charts {

/// The heading, the markers, and the line at which a forecast begins.
void annotate(QPainter& painter, const ChartPanel& panel, const ChartContent& content,
              const ChartStyle& style);
/// A line at `time`, with a dot on each trace.
void paintCrosshair(QPainter& painter, const ChartPanel& panel, const ChartContent& content, double time,
                    const ChartStyle& style);
void paintMarker(QPainter& painter, QPointF centre, Marker::Kind kind, const QColor& colour);

/// The width of a marker.
inline constexpr double kMarkerPixels = 9;

} // namespace holm::ui::charts
