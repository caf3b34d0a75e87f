#pragma once

#include "ui/charts/panel_layout.h"

namespace holm::ui::charts {

/// The bars, bands and lines of a panel that is `width` pixels wide, from the back to the front.
std::vector<Graph> graphsOf(const std::vector<Trace>& traces, const ChartContent& content, Period period,
                            double width, const ChartStyle& style);

} // namespace holm::ui::charts
