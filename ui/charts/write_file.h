#pragma once

#include <functional>

class QWidget;

namespace holm::ui::charts {

/// Keeps the window alive until `write` is done. If it throws Error, tells the player and returns false.
bool writeInBackground(QWidget& window, std::function<void()> write);

} // namespace holm::ui::charts
