#pragma once

namespace holm::ui {

class Workspace;

/// The way into the arcade game.
void installSandworm(Workspace& workspace);

} // namespace holm::ui
