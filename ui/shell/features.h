#pragma once

namespace holm::ui {

class Workspace;

/// Installs every part of the window. Each adds its own widgets, docks and actions to the workspace.
void installFeatures(Workspace& workspace);

} // namespace holm::ui
