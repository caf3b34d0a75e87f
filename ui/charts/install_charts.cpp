#include "ui/charts/install_charts.h"

#include "ui/charts/branch_menu.h"
#include "ui/charts/charts_dock.h"
#include "ui/charts/comparison.h"
#include "ui/charts/timeline_strip.h"

namespace holm::ui {

void installCharts(Workspace& workspace) {
    auto* comparison = new charts::Comparison(workspace);
    new charts::ChartsDock(workspace, *comparison);
    charts::addTimelineStrip(workspace, new charts::BranchMenu(workspace, *comparison));
}

} // namespace holm::ui
