#pragma once

class QMenu;

namespace holm::ui {
class Workspace;
} // namespace holm::ui

namespace holm::ui::charts {

/// The strip below the map, and the actions that move along the timeline.
void addTimelineStrip(Workspace& workspace, QMenu* branches);

} // namespace holm::ui::charts
