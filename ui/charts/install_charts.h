#pragma once

namespace holm::ui {

class Workspace;

/// Charts, comparisons, forecasts and the strip of the timeline.
void installCharts(Workspace& workspace);

} // namespace holm::ui
