#pragma once

#include "core/base/text.h"

namespace holm {

class City;
class Map;

/// A row of a rule set's table: one way to start a city.
struct GameKind {
    Text name;
    Text summary;
    /// Null if it is played on any land.
    Map (*ownIsland)() = nullptr;
    /// Gives funds and the like to a city that has its map and its parameters. May be null.
    void (*start)(City& city, std::uint64_t seed) = nullptr;
};

} // namespace holm
