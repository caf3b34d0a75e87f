#pragma once

// Every map is drawn as an island: land that reaches its edge gets a beach, and then there is the sea.

#include "core/map/map.h"

namespace holm::render {

/// How far beyond the edge the sea may be anything but deep, in cells.
inline constexpr int kSurroundings = 12;
inline constexpr std::uint32_t kDeepSea = 0xff3b82ad;

inline Ground groundBeyond(const Map& map, CellPos pos) {
    const CellPos edge{std::clamp(pos.x, 0, map.width() - 1), std::clamp(pos.y, 0, map.height() - 1)};
    return map.bounds().grown(1).contains(pos) && !map[edge].isWater() ? Ground::Sand : Ground::Water;
}

inline Cell cellOrSurroundings(const Map& map, CellPos pos) {
    return map.contains(pos) ? map[pos] : Cell{groundBeyond(map, pos)};
}

} // namespace holm::render
