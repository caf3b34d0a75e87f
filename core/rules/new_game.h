#pragma once

#include "core/model/parameters.h"

namespace holm {

/// What `holm-cli new` and New City offer.
struct NewGame {
    const RuleSet* rules;
    GameKind kind;

    /// A kind with its own island ignores `land`. Throws Error if a setting is refused.
    City start(Map land, std::uint64_t seed = 0, std::span<const ParameterValue> settings = {}) const;
};

/// Those of every rule set, the default first. A rule set that lists no kind of game has a plain one.
std::vector<NewGame> newGames();

} // namespace holm
