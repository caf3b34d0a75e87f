#pragma once

namespace holm::ui {

class MapView;
class Workspace;

/// The map of the open city, with its legend and zoom controls.
MapView& installMap(Workspace& workspace);
void installMinimap(Workspace& workspace, MapView& map);

} // namespace holm::ui
