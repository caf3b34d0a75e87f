#pragma once

// The questions around saving the open city.

#include <QString>

namespace holm::ui {

class Document;
class Workspace;

/// These return once the save has started, or false if the player cancelled.
bool save(Workspace& workspace);
bool saveAs(Workspace& workspace);
/// Tells the player how each save went, and asks before unsaved work is left, also at a logout.
void guardUnsavedWork(Workspace& workspace);
/// Where a file that is made from the open city would go, without an extension.
QString suggestedStem(const Document& document);

} // namespace holm::ui
