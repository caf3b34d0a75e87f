#pragma once

// The sets of cells that brushes and shapes cover.

#include "core/map/map.h"
#include "core/model/change_set.h"

#include <span>
#include <vector>

namespace holm {

/// Any set of cells, kept as runs along the rows, so that its size follows its border and not its area.
class Shape {
public:
    /// A stretch of border, between two corners of the grid.
    struct Edge {
        CellPos from;
        CellPos to;
    };

    Shape() = default;
    /// The union of rectangles, which may overlap and come in any order.
    explicit Shape(std::span<const CellRect> parts);
    explicit Shape(CellRect rectangle) : Shape(std::span(&rectangle, 1)) {}

    /// One cell high, in row order, and never touching along a row.
    std::span<const CellRect> runs() const { return runs_; }
    bool isEmpty() const { return runs_.empty(); }
    int area() const;
    Shape clipped(CellRect bounds) const;
    std::vector<CellPos> cells() const;
    std::vector<Edge> edges() const;

private:
    std::vector<CellRect> runs_;
};

struct Brush {
    static constexpr int kWidest = 64;

    int width = 1;
    bool isRound = true;
};

/// The cell of `area` that is nearest to `pos`.
constexpr CellPos nearestIn(CellRect area, CellPos pos) {
    return {std::clamp(pos.x, area.x, area.right() - 1), std::clamp(pos.y, area.y, area.bottom() - 1)};
}

/// The cells from one end to the other, each sharing a side with the last.
std::vector<CellPos> linePath(CellPos from, CellPos to);
/// The number of steps through these points.
std::int64_t lengthOf(std::span<const CellPos> points);
/// What a brush covers on its way through these points, however far apart they are.
Shape strokeShape(Brush brush, std::span<const CellPos> points);
Shape shapeOf(std::span<const CellPos> cells);
Shape shapeOf(std::span<const CellChange> changes);
Shape ellipseShape(CellRect bounds);
/// The open ground of one kind that is joined to `start` through shared sides. Anything built stops it.
/// Empty if there are more than `most` such cells.
Shape floodShape(const Map& map, CellPos start, int most = kLargestMapSide * kLargestMapSide);
/// About a third of the shape, in clumps and clearings. A cell's fate depends only on the seed.
Shape scattered(const Shape& shape, std::uint64_t seed);

} // namespace holm
