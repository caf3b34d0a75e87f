#pragma once

// The best way to play on from a position. All of it is safe on any thread.

#include "core/rules/town/search.h"
#include "core/rules/town/simulation.h"

#include <string>

namespace holm::town {

/// By keyboard the cursor has to walk to each cell; the mouse builds anywhere.
enum class Input : std::uint8_t { Keyboard, Mouse };

struct Solution {
    struct Build {
        Tick tick = 0;
        int kind = 0;
        CellPos pos;
    };

    Input input = Input::Keyboard;
    /// It begins when the player's waiting orders are done, with the cursor where they leave it.
    Tick start = 0;
    CellPos cursor;
    /// The year 2000, or in a free town that is near or past it, some decades on.
    Tick end = kGameTicks;
    std::vector<Build> builds;
    Population score = 0;
    /// Whether no play can score more. Otherwise this is a good guess: in a free town, where the search is
    /// bounded and never demolishes or reclaims, or when scattered cells force the cursor into detours.
    bool isExact = false;
};

/// Takes some hundredths of a second on the original island. If it is cancelled it soon returns the best so
/// far, not exact. Throws Error on a city with other rules.
Solution solve(const City& city, Input input, const ProgressMonitor& monitor = {});

/// A keyboard solution's keys, one for each tick from its start to its end.
std::string keysOf(const Solution& solution);
/// The solution as a script for `holm-cli run`, which plays it to its end.
QString scriptOf(const Solution& solution);

/// The city that was solved, set to play the solution by itself.
City demonstrationOf(City city, const Solution& solution);
/// The same as a script line, and what reads it.
Command demonstrateCommand(const Solution& solution);
void demonstrateLine(City& city, ScriptLine& line);
/// The best original game, played to its end.
City bestGame(Input input = Input::Keyboard);
/// The same from a solution for newOriginalGame(), not yet played.
City bestGameAtItsStart(const Solution& solution);

} // namespace holm::town
