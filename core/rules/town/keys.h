#pragma once

// The original's keyboard: q, a, o and p move the cursor, and r, c, i and e build under it.

#include "core/model/city.h"
#include "core/rules/town/state.h"

#include <string>

namespace holm::town {

inline constexpr char kNoKey = '.';
/// In the order of kSides: up, right, down, left.
inline constexpr std::string_view kMoveKeys = "qpao";

bool isGameKey(char key);

struct KeyFile {
    /// One key a tick.
    std::string keys;
    /// Says so if there are none, or if some do nothing in the game.
    QString note;
};

/// Skips white space, and takes the game's keys in either case. A recording may also hold the
/// Spectrum's other small letters and digits, which pass a tick. Throws Error, with the position,
/// for any other character and for more than `mostKeys`.
KeyFile parseKeys(const QString& text, Tick mostKeys = kGameTicks);

/// Plays one tick as the original does: a key that cannot act does nothing.
void playKey(City& city, char key);

/// What a build key would do at the cursor, after all that is waiting. It may be refused.
ChangeSet changesOfKey(const City& city, int kind);

/// The script lines `key`, `aid`, `free-town` and `demonstrate`.
std::span<const Verb> verbs();
Command keyCommand(char key);
Command aidCommand(Aid aid);

} // namespace holm::town
