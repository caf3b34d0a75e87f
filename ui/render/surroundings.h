#pragma once

// Every map is drawn as an island: land that reaches its edge gets a beach, and then there is the sea.

#include "core/map/map.h"

namespace holm::render {

/// How far beyond the edge the sea may be anything but deep, in cells.
inline constexpr int kSurroundings = 12;
inline constexpr std::uint32_t kDeepSea = 0xff3b82ad;

inline Cell cellOrSurroundings(const Map& map, CellPos pos) {
    if (map.contains(pos))
        return map[pos];
    const bool isBeach = map.bounds().grown(1).contains(pos) &&
                         !map[{std::clamp(pos.x, 0, map.width() - 1), std::clamp(pos.y, 0, map.height() - 1)}].isWater();
    return {isBeach ? Ground::Sand : Ground::Water};
}

} // namespace holm::render
