#pragma once

#include "ui/charts/chart_widget.h"

namespace holm::ui::charts {

// The chart as it is shown, with its legend and its notes.
QByteArray chartAsPng(const ChartWidget& chart);
QByteArray chartAsSvg(const ChartWidget& chart);

/// Every record and forecast year within `period`, unthinned. Safe on any thread.
QByteArray chartAsCsv(const ChartContent& content, Period period);

} // namespace holm::ui::charts
