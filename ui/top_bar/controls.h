#pragma once

// The actions that the menus and the top bar share. Each keeps itself in step with the city.

#include <QList>

class QAction;

namespace holm::ui {

class Workspace;

struct ClockActions {
    QAction* pause = nullptr;
    QAction* step = nullptr;
    /// In the order of Speed.
    QList<QAction*> speeds;
};

ClockActions addClockActions(Workspace& workspace);
/// Undo, Redo and Edit Mode, and the strip that says when that is on.
void addEditActions(Workspace& workspace);
/// One for each overlay of any rule set. Those that the city's rules lack are hidden.
QList<QAction*> addOverlayActions(Workspace& workspace);

} // namespace holm::ui
