#pragma once

#include <QString>

namespace holm::ui {

/// Offers any recovery copy, and opens the city at `path`, or the welcome screen if that is empty.
/// If a copy of another city is recovered, each gets a window. A window deletes itself when closed.
void openFirstWindows(const QString& path);
/// Runs the event loop, and returns its exit status. Ends the process itself if a cancelled read is still
/// blocked.
int runUntilQuit();

} // namespace holm::ui
