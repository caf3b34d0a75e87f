#pragma once

// How cells fall on pixels, counted from the map's top-left corner.

#include "core/base/random.h"
#include "core/map/geometry.h"

#include <QRect>
#include <QRgb>

#include <cmath>

namespace holm::render {

inline int cellUnder(int pixel, double cellSize) {
    return static_cast<int>(std::floor(pixel / cellSize));
}

/// Never empty, unless `cells` is.
inline QRect pixelsOf(CellRect cells, double cellSize) {
    const auto edge = [&](int cell) { return static_cast<int>(std::ceil(cell * cellSize)); };
    const QPoint corner(edge(cells.x), edge(cells.y));
    const QSize size(edge(cells.right()) - corner.x(), edge(cells.bottom()) - corner.y());
    return {corner, cells.isEmpty() ? QSize(0, 0) : size.expandedTo({1, 1})};
}

/// Every cell that has a share in these pixels.
inline CellRect cellsUnder(const QRect& pixels, double cellSize) {
    if (pixels.isEmpty())
        return {};
    const auto last = [&](int pixel) {
        return std::max(cellUnder(pixel, cellSize),
                        cellSize < 1 ? cellUnder(pixel + 1, cellSize) - 1 : INT_MIN);
    };
    return CellRect::spanning({cellUnder(pixels.left(), cellSize), cellUnder(pixels.top(), cellSize)},
                              {last(pixels.right()), last(pixels.bottom())});
}

/// Bits that look random, but are always the same for one place.
constexpr std::uint32_t noiseAt(CellPos pos, int salt = 0) {
    const auto wide = [](int value) { return static_cast<std::uint64_t>(static_cast<std::uint32_t>(value)); };
    return static_cast<std::uint32_t>(
        scramble((wide(pos.x) << 32 | wide(pos.y)) + wide(salt + 1) * Random::kStride));
}

/// From `a` at 0 to `b` at 256. The result is opaque.
constexpr QRgb mixed(QRgb a, QRgb b, unsigned share) {
    const unsigned redBlue = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
    const unsigned green = (a & 0xff00) * (256 - share) + (b & 0xff00) * share;
    return 0xff000000 | ((redBlue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

} // namespace holm::render
