#pragma once

#include <functional>

class QWidget;

namespace holm::ui {

class Workspace;

/// The choices of the welcome screen, and the recent files. `explore` is the choice to stay with the sample.
QWidget* makeWelcomeCard(Workspace& workspace, const std::function<void()>& explore);

} // namespace holm::ui
