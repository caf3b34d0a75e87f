#pragma once

#include <QString>

namespace holm::ui {

/// Where the maps of 1989 are: the folder that the player chose, or the installed one. Empty if neither.
QString originalsFolder();
/// Remembers the folder if the maps are in it, and returns whether they are.
bool chooseOriginalsFolder(const QString& folder);

} // namespace holm::ui
