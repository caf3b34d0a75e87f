#pragma once

namespace holm::ui {

class Workspace;

/// The title, Quit, full screen, Preferences and the Help menu.
void installDesktop(Workspace& workspace);

} // namespace holm::ui
