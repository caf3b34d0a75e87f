#pragma once

namespace holm::ui {

class Workspace;

/// Drops the middle speeds to normal when something alarming happens on the map: at those speeds a
/// fire can take a town before the player has read of it. Top speed is for leaving the city alone.
void watchForAlarms(Workspace& workspace);

} // namespace holm::ui
