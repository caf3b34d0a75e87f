#pragma once

// Each opens a modal dialog, and returns at once. All but the first are one step of undo in Edit mode.

class QImage;

namespace holm::ui {

class Workspace;

void showNewCity(Workspace& workspace);
void showResize(Workspace& workspace);
/// Shows the terrain that a picture would give.
void showImport(Workspace& workspace, const QImage& picture);
/// Name, year, funds and some parameters.
void showCityDetails(Workspace& workspace);

} // namespace holm::ui
