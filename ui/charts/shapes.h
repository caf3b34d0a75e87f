#pragma once

#include "ui/charts/panel_plan.h"

namespace holm::ui::charts {

bool isSpending(Measure measure);
/// What a panel with several measures of this unit is called.
QString headingOf(Unit unit);
/// Likewise with one measure. It leaves out what the axis says, where room is short.
QString headingOf(Measure measure);

/// The bars, bands and lines of a panel that is `width` pixels wide, from the back to the front.
std::vector<Shape> shapesOf(const std::vector<Trace>& traces, const ChartContent& content, Period period,
                            double width, const ChartStyle& style);

} // namespace holm::ui::charts
