#pragma once

class QMenu;

namespace holm::ui {
class ChartWidget;
class Workspace;
} // namespace holm::ui

namespace holm::ui::charts {

class Comparison;

/// Which cities are compared, and how. Its lasting actions are in the window's Compare menu too.
QMenu* newCompareMenu(Workspace& workspace, ChartWidget& chart, Comparison& comparison);

} // namespace holm::ui::charts
