#pragma once

#include "core/io/city_file.h"

class QWidget;

namespace holm::ui {

/// Reads a city while the window stays alive. Gives nothing if the player cancels. Throws Error.
std::optional<io::LoadedCity> loadInBackground(QWidget& window, const QString& path);

} // namespace holm::ui
