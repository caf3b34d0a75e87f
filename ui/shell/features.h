#pragma once

// The parts of the window. Each adds its own widgets, docks and actions to the workspace.

namespace holm::ui {

class Workspace;

/// The city's figures, the clock, the overlays, undo and Edit mode.
void installTopBar(Workspace& workspace);
/// The inspector, troubled zones, advice and the disasters.
void installPanels(Workspace& workspace);
/// The title, Quit, full screen, Preferences and the Help menu.
void installDesktop(Workspace& workspace);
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
