#pragma once

// The parts of the window. Each adds its own widgets, docks and actions to the workspace.

namespace holm::ui {

class Workspace;

/// The map, the minimap, the tool box and the legend.
void installMap(Workspace& workspace);
/// Open, save, export, recent files and recovery.
void installFiles(Workspace& workspace);
/// New City, and what Edit mode can do to the whole map.
void installLand(Workspace& workspace);
/// Charts, comparisons, the timeline and forecasts.
void installCharts(Workspace& workspace);
void installScenarios(Workspace& workspace);
void installTown(Workspace& workspace);
void installSandworm(Workspace& workspace);

} // namespace holm::ui
