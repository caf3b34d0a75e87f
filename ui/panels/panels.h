#pragma once

// The docks on the right, and the pieces that they are made of.

#include "ui/workspace/workspace.h"

#include <QMargins>
#include <QPalette>

namespace holm::ui {

/// The inspector, troubled zones, advice and the disasters.
void installPanels(Workspace& workspace);

QDockWidget* addInspector(Workspace& workspace);
void addTroubles(Workspace& workspace);
/// Also announces alarms and good news as they come.
void addAdvice(Workspace& workspace);
void addDisasterMenu(Workspace& workspace);

/// A dock in the stack "panels", with its button on the rail.
QDockWidget* addPanel(Workspace& workspace, const QString& name, const QString& icon, const QString& title,
                      QWidget* content, bool isShownAtFirst = false);
/// Under any other rules the panel leaves the rail, and Advice takes its place.
void keepPanelToRules(Workspace& workspace, QDockWidget* panel, const RuleSet& rules);

inline constexpr QMargins kPanelMargins{14, 2, 14, 12};
inline constexpr int kPanelSpacing = 10;

/// With its sign, unless it is 0.
QString signedText(std::int64_t number);
/// "Residential zone at 12, 30".
QString placeText(const QString& what, CellPos pos);
/// The palette's role for a trouble of this weight.
QPalette::ColorRole toneOf(Trouble trouble);

} // namespace holm::ui
