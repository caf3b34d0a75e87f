#pragma once

class QDockWidget;

namespace holm::ui {

class Workspace;

/// The budget and the evaluation.
void installClassic(Workspace& workspace);

// Each adds its dock, and returns it.
QDockWidget* addBudget(Workspace& workspace);
QDockWidget* addEvaluation(Workspace& workspace);

} // namespace holm::ui
