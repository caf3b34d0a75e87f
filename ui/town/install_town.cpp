#include "ui/window/features.h"

namespace holm::ui {

void installTown(Workspace&) {}

} // namespace holm::ui
