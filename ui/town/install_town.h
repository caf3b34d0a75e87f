#pragma once

namespace holm::ui {

class MapView;
class Workspace;

/// The Town game: its actions, its strip and its keys on the map.
void installTown(Workspace& workspace, MapView& map);

} // namespace holm::ui
