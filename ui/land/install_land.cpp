#include "ui/window/features.h"

namespace holm::ui {

void installLand(Workspace&) {}

} // namespace holm::ui
