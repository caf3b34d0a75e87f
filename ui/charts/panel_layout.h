#pragma once

// From what a chart is to show to the graphs that show it. Nothing here touches a widget.

#include "ui/charts/chart_content.h"
#include "ui/charts/chart_style.h"
#include "ui/charts/scale.h"

#include <QRectF>

namespace holm::ui::charts {

/// One measure of one city.
struct Trace {
    std::size_t city = 0;
    const Measure* measure = nullptr;
    QColor colour;
    /// Spending, which hangs below zero as bars and is not a line.
    bool isHanging = false;
};

/// A line, or a filled area between two.
struct Graph {
    enum class Kind : std::uint8_t { Line, Median, Limit, Area };

    Kind kind = Kind::Line;
    /// The city's place in the chart, the measure's key and what it is, as in "0/funds/past".
    QString name;
    QColor colour;
    QList<QPointF> points;
    QList<QPointF> floor;
};

/// One pair of axes and what lies between them.
struct PanelLayout {
    QString heading;
    QColor headingColour;
    Unit unit;
    std::vector<Trace> traces;
    /// False where it shares that of the panel to its left, or below it.
    bool hasValueAxis = true;
    bool hasTimeAxis = true;
    QRectF frame;

    std::vector<Graph> graphs;
    Scale values;
    Scale time;
};

/// The panels that show `period` of the content within `size`, row by row.
std::vector<PanelLayout> layOutPanels(const ChartContent& content, Period period, QSizeF size,
                                      const ChartStyle& style);

} // namespace holm::ui::charts
