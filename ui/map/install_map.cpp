#include "ui/window/features.h"

namespace holm::ui {

void installMap(Workspace&) {}

} // namespace holm::ui
