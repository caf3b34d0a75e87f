#include "ui/shell/features.h"

#include "ui/charts/install_charts.h"
#include "ui/classic/classic.h"
#include "ui/desktop/install_desktop.h"
#include "ui/files/install_files.h"
#include "ui/land/install_land.h"
#include "ui/map/install_map.h"
#include "ui/panels/panels.h"
#include "ui/sandworm/install_sandworm.h"
#include "ui/scenarios/install_scenarios.h"
#include "ui/tools/install_tools.h"
#include "ui/top_bar/install_top_bar.h"
#include "ui/town/install_town.h"

namespace holm::ui {

void installFeatures(Workspace& workspace) {
    installTopBar(workspace);
    MapView& map = installMap(workspace);
    installTools(workspace, map);
    installMinimap(workspace, map);
    installPanels(workspace);
    installClassic(workspace);
    installFiles(workspace);
    installLand(workspace);
    installCharts(workspace);
    installScenarios(workspace);
    installTown(workspace, map);
    installSandworm(workspace);
    installDesktop(workspace);
}

} // namespace holm::ui
