#pragma once

namespace holm::ui {

class MapView;
class Workspace;

/// The tool box, the Tools menu and the commands on a selection.
void installTools(Workspace& workspace, MapView& map);

} // namespace holm::ui
