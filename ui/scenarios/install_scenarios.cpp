#include "ui/window/features.h"

namespace holm::ui {

void installScenarios(Workspace&) {}

} // namespace holm::ui
