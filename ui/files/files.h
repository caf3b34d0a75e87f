#pragma once

#include "core/io/city_file.h"

class QWidget;

namespace holm::ui {

class DocumentFile;
class Workspace;

/// Reads a city while the window stays alive. Gives nothing if the player cancels. Throws Error.
std::optional<io::LoadedCity> loadInBackground(QWidget& window, const QString& path);

/// Opens a .holm or .cty file, after asking about unsaved work. If it cannot, it tells the player
/// why, leaves the open city as it was, and returns false. The window stays alive meanwhile.
bool openCityFile(Workspace& workspace, const QString& path);
/// Offers the cities that a crash left behind. Returns whether one of them is now open.
bool askAboutRecovery(Workspace& workspace);
/// From now on SIGTERM, SIGHUP and SIGINT end the program only after each window has written its
/// recovery copy.
void keepWorkOnSignals();
/// Makes this one of the files that such a signal waits for.
void writeRecoveryCopyOnSignal(DocumentFile& file);

} // namespace holm::ui
