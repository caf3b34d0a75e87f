#pragma once

#include "ui/workspace/workspace.h"

#include <QIcon>

namespace holm::ui {

/// A named action of the window, in one of its menus. `keys` is such as "Ctrl+Shift+Z; Ctrl+Y".
QAction* addMenuAction(Workspace& workspace, Workspace::Menu menu, int group, const QString& objectName,
                       const QString& text, const QString& keys = {}, const QIcon& icon = {});

/// Sets the tooltip to the action's text and its first shortcut, with a sentence under them if given.
void describe(QAction* action, const QString& explanation = {});
/// A tooltip that shows `text` as it is, whatever is in it.
QString plainToolTip(const QString& text);
/// A player's text as a menu shows it: on one line, with no letter taken for a shortcut.
QString menuText(const QString& text);
/// Puts a dot on the action's buttons, or takes it off.
void setBadge(QAction* action, bool isShown);

} // namespace holm::ui
