#pragma once

// The docks on the right. Each function adds its own, and returns it.

#include "ui/workspace/workspace.h"

#include <QPalette>

namespace holm::ui {

QDockWidget* addInspector(Workspace& workspace);
QDockWidget* addTroubles(Workspace& workspace);
/// Also announces alarms and good news as they come.
QDockWidget* addAdvice(Workspace& workspace);
/// Returns the action of the submenu.
void addDisasterMenu(Workspace& workspace);

/// A dock in the stack "panels", with its button on the rail.
QDockWidget* addPanel(Workspace& workspace, const QString& name, const QString& icon, const QString& title,
                      QWidget* content, bool isShownAtFirst = false);
/// Under any other rules the panel leaves the rail, and Advice takes its place.
void keepPanelToRules(Workspace& workspace, QDockWidget* panel, const RuleSet& rules);
/// "Residential zone at 12, 30".
QString placeText(const QString& what, CellPos pos);
/// The palette's role for a trouble of this weight.
QPalette::ColorRole toneOf(Trouble trouble);

} // namespace holm::ui
