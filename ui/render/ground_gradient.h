#pragma once

// The broad colour of water and grass, which changes gently over many cells.

#include "core/map/map.h"

#include <QRgb>

namespace holm::render {

using Ramp = std::array<QRgb, 256>;

/// Shades of a ramp at every fourth cell corner, to be blended in between.
class GroundGradient {
public:
    static constexpr int kStep = 4;
    /// How far a shore affects the water's colour, in cells.
    static constexpr int kReach = 3 * kStep;

    /// Deep blue at sea, turquoise near land.
    static GroundGradient ofWater(const Map& map, CellRect area);
    static GroundGradient ofGrass(CellRect area);

    /// The shade at a cell's top-left corner, in sixteenths.
    int shadeAt(CellPos pos) const {
        const std::uint8_t* above = &shades_[CellPos{pos.x >> 2, pos.y >> 2} - firstNode_];
        const std::uint8_t* below = above + shades_.width();
        const int x = pos.x & 3;
        const int y = pos.y & 3;
        return (above[0] * (4 - x) + above[1] * x) * (4 - y) + (below[0] * (4 - x) + below[1] * x) * y;
    }
    QRgb colourAt(CellPos pos) const { return (*ramp_)[shadeAt(pos) >> 4]; }
    /// Fills a cell's square of pixels, through the alpha of `mask` if there is one. It has the same size.
    void fill(CellPos pos, int side, QRgb* pixels, qsizetype stride, const QRgb* mask = nullptr) const;

private:
    GroundGradient(CellRect area, const Ramp& ramp);

    const Ramp* ramp_;
    CellPos firstNode_;
    Grid<std::uint8_t> shades_;
};

} // namespace holm::render
