#include "core/model/overlay.h"

#include <cmath>

namespace holm {

OverlayField OverlayField::covering(CellRect area, int blockSide) {
    if (area.isEmpty())
        return {blockSide};
    const CellRect blocks =
        CellRect::spanning({area.x / blockSide, area.y / blockSide},
                           {(area.right() - 1) / blockSide, (area.bottom() - 1) / blockSide});
    return {blockSide, {blocks.x * blockSide, blocks.y * blockSide}, Grid<std::uint8_t>(blocks.size())};
}

std::uint8_t OverlayField::shadeOf(double share) {
    return static_cast<std::uint8_t>(kLowest +
                                     std::lround(std::clamp(share, 0.0, 1.0) * (kHighest - kLowest)));
}

} // namespace holm
