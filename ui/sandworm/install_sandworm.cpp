#include "ui/window/features.h"

namespace holm::ui {

void installSandworm(Workspace&) {}

} // namespace holm::ui
