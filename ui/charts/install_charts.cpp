#include "ui/window/features.h"

namespace holm::ui {

void installCharts(Workspace&) {}

} // namespace holm::ui
