#include "ui/charts/install_charts.h"

#include "ui/charts/branch_menu.h"
#include "ui/charts/charts_dock.h"
#include "ui/charts/comparison.h"
#include "ui/charts/timeline_strip.h"
#include "ui/document/time_machine.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace holm::ui {

void installCharts(Workspace& workspace) {
    TimeMachine& machine = workspace.document().timeMachine();
    auto* comparison = new charts::Comparison(workspace, machine);
    new charts::ChartsDock(workspace, machine, *comparison);
    charts::addTimelineStrip(workspace, machine, new charts::BranchMenu(workspace, machine, *comparison));
}

} // namespace holm::ui
