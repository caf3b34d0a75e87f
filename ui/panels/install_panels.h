#pragma once

namespace holm::ui {

class Workspace;

/// The inspector, troubled zones, advice and the disasters.
void installPanels(Workspace& workspace);

} // namespace holm::ui
