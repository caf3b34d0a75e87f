#pragma once

namespace holm::ui {

class Workspace;

/// Open, save, export and recent files.
void installFiles(Workspace& workspace);

} // namespace holm::ui
