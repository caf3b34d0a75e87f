#include "ui/shell/features.h"
#include "ui/town/town_game.h"
#include "ui/town/town_strip.h"

namespace holm::ui {

void installTown(Workspace& workspace) {
    new TownStrip(*new TownGame(workspace));
}

} // namespace holm::ui
