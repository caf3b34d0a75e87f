#include "ui/town/install_town.h"

#include "ui/town/town_game.h"
#include "ui/town/town_strip.h"

namespace holm::ui {

void installTown(Workspace& workspace, MapView& map) {
    new TownStrip(*new TownGame(workspace, map));
}

} // namespace holm::ui
