#pragma once

namespace holm::ui {

class Workspace;

/// Choosing, playing and writing scenarios, and the guided town.
void installScenarios(Workspace& workspace);

} // namespace holm::ui
