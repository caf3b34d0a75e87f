#pragma once

class QMenu;

namespace holm::ui {
class Workspace;
}

namespace holm::ui::charts {

class TimeMachine;

/// The strip below the map, and the actions that move along the timeline.
void addTimelineStrip(Workspace& workspace, TimeMachine& machine, QMenu* branches);

} // namespace holm::ui::charts
