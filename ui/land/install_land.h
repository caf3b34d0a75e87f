#pragma once

namespace holm::ui {

class Workspace;

/// New City, and what Edit mode can do to the whole map.
void installLand(Workspace& workspace);

} // namespace holm::ui
