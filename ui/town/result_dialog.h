#pragma once

#include "core/rules/town/hall_of_fame.h"

namespace holm::ui {

class TownGame;

/// The final screen of the open game. `fame` is its entry in the hall of fame, which the player may name.
void showTownResult(TownGame& game, std::optional<town::Fame>& fame);
void showHallOfFame(TownGame& game);

} // namespace holm::ui
