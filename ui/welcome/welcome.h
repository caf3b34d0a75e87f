#pragma once

namespace holm::ui {

class Workspace;

/// Covers the window with a living picture of the open city, and the ways to begin. The picture
/// runs a copy, so the open city stays unmodified. It goes as soon as the player has chosen.
void showWelcome(Workspace& workspace);

} // namespace holm::ui
