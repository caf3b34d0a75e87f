#pragma once

namespace holm::ui {

class Workspace;

/// The city's figures, the clock, the overlays, undo and Edit mode.
void installTopBar(Workspace& workspace);

} // namespace holm::ui
