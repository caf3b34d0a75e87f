#include "ui/window/features.h"

namespace holm::ui {

void installFiles(Workspace&) {}

} // namespace holm::ui
