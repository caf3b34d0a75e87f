#include "core/edit/shape.h"

#include "core/base/random.h"

#include <cmath>
#include <limits>

namespace holm {
namespace {

/// The side of the squares that share a density when scattering.
constexpr int kClumpShift = 2;

Shape dabOf(Brush brush) {
    const int reach = (brush.width - 1) / 2;
    const CellRect square = CellRect::square({-reach, -reach}, brush.width);
    return brush.isRound ? ellipseShape(square) : Shape(square);
}

/// A convex dab that moves in a straight line covers one run of each row.
void sweep(const Shape& dab, CellPos from, CellPos to, std::vector<CellRect>& parts) {
    const int top = std::min(from.y, to.y) + dab.runs().front().y;
    const int bottom = std::max(from.y, to.y) + dab.runs().back().bottom();
    const std::size_t first = parts.size();
    parts.resize(first + static_cast<std::size_t>(bottom - top));
    for (const CellPos pos : linePath(from, to)) {
        for (const CellRect run : dab.runs()) {
            CellRect& row = parts[first + static_cast<std::size_t>(pos.y + run.y - top)];
            row = row.united({pos.x + run.x, pos.y + run.y, run.width, 1});
        }
    }
}

/// Adds a cell to a list of runs, by lengthening the last one if it can.
void append(std::vector<CellRect>& parts, CellPos pos) {
    if (!parts.empty() && CellPos{parts.back().right(), parts.back().y} == pos)
        ++parts.back().width;
    else
        parts.push_back(CellRect::square(pos));
}

/// From 0 to 255.
int luckOf(std::uint64_t seed, int x, int y) {
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(y)} << 32 | static_cast<std::uint32_t>(x);
    return static_cast<int>(scramble(seed ^ scramble(place)) >> 56);
}

} // namespace

Shape::Shape(std::span<const CellRect> parts) {
    std::vector<CellRect> rows;
    for (const CellRect part : parts) {
        for (int y = part.y; y < part.bottom() && part.width > 0; ++y) {
            if (!rows.empty() && rows.back().y == y && rows.back().right() == part.x)
                rows.back().width += part.width;
            else
                rows.push_back({part.x, y, part.width, 1});
        }
    }
    std::ranges::sort(rows, [](CellRect a, CellRect b) { return a.topLeft() < b.topLeft(); });
    for (const CellRect row : rows) {
        if (!runs_.empty() && runs_.back().y == row.y && runs_.back().right() >= row.x)
            runs_.back() = runs_.back().united(row);
        else
            runs_.push_back(row);
    }
}

int Shape::area() const {
    int area = 0;
    for (const CellRect run : runs_)
        area += run.width;
    return area;
}

Shape Shape::clipped(CellRect bounds) const {
    Shape inside;
    for (auto run = std::ranges::lower_bound(runs_, bounds.y, {}, &CellRect::y);
         run != runs_.end() && run->y < bounds.bottom(); ++run)
        if (const CellRect part = run->intersected(bounds); !part.isEmpty())
            inside.runs_.push_back(part);
    return inside;
}

std::vector<CellPos> Shape::cells() const {
    std::vector<CellPos> cells;
    cells.reserve(static_cast<std::size_t>(area()));
    for (const CellRect run : runs_)
        for (const CellPos pos : run)
            cells.push_back(pos);
    return cells;
}

std::vector<Shape::Edge> Shape::edges() const {
    std::vector<Edge> edges;
    std::vector<CellPos> corners;
    for (const CellRect run : runs_) {
        for (const int x : {run.x, run.right()}) {
            edges.push_back({{x, run.y}, {x, run.bottom()}});
            corners.insert(corners.end(), {edges.back().from, edges.back().to});
        }
    }
    // Along a line of the grid, each end of a run above or below it starts or stops the border.
    std::ranges::sort(corners, [](CellPos a, CellPos b) { return a < b; });
    for (std::size_t i = 0; i < corners.size(); i += 2)
        if (corners[i] != corners[i + 1])
            edges.push_back({corners[i], corners[i + 1]});
    return edges;
}

std::vector<CellPos> linePath(CellPos from, CellPos to) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<CellPos> path{from};
    for (std::int64_t x = 0, y = 0; from != to; path.push_back(from)) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            ++x;
            from.x += from.x < to.x ? 1 : -1;
        } else {
            ++y;
            from.y += from.y < to.y ? 1 : -1;
        }
    }
    return path;
}

std::int64_t lengthOf(std::span<const CellPos> points) {
    std::int64_t length = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += std::abs(points[i].x - points[i - 1].x) + std::abs(points[i].y - points[i - 1].y);
    return length;
}

Shape strokeShape(Brush brush, std::span<const CellPos> points) {
    const Shape dab = dabOf(brush);
    std::vector<CellRect> parts;
    for (std::size_t i = points.size() > 1 ? 1 : 0; i < points.size(); ++i)
        sweep(dab, points[i > 0 ? i - 1 : 0], points[i], parts);
    return Shape(parts);
}

Shape shapeOf(std::span<const CellPos> cells) {
    std::vector<CellRect> parts;
    for (const CellPos pos : cells)
        append(parts, pos);
    return Shape(parts);
}

Shape shapeOf(std::span<const CellChange> changes) {
    std::vector<CellRect> parts;
    for (const CellChange& change : changes)
        append(parts, change.pos);
    return Shape(parts);
}

Shape ellipseShape(CellRect bounds) {
    // Drawn a little inside its bounds, so that a circle of three cells is not a square.
    constexpr double kInset = 0.1;
    const double halfWidth = bounds.width / 2.0;
    const double halfHeight = bounds.height / 2.0;
    std::vector<CellRect> rows;
    for (int row = 0; row < bounds.height; ++row) {
        const double rise = (row + 0.5 - halfHeight) / (halfHeight - kInset);
        const double reach = (halfWidth - kInset) * std::sqrt(1 - rise * rise);
        const int margin = std::min(static_cast<int>(std::lround(halfWidth - reach)), (bounds.width - 1) / 2);
        rows.push_back({bounds.x + margin, bounds.y + row, bounds.width - 2 * margin, 1});
    }
    return Shape(rows);
}

Shape floodShape(const Map& map, CellPos start, int most) {
    if (!map.contains(start) || map[start].cover != Cover::None)
        return {};
    const Cell kind = map[start];
    std::vector<bool> isTaken(static_cast<std::size_t>(map.size().area()));
    const auto isOpen = [&](CellPos pos) {
        return map.contains(pos) && map[pos] == kind && !isTaken[pos.y * map.width() + pos.x];
    };
    std::vector<CellRect> runs;
    const auto takeRunAt = [&](CellPos pos) {
        CellRect run = CellRect::square(pos);
        for (; isOpen({run.x - 1, run.y}); ++run.width)
            --run.x;
        while (isOpen({run.right(), run.y}))
            ++run.width;
        std::fill_n(isTaken.begin() + run.y * map.width() + run.x, run.width, true);
        most -= run.width;
        runs.push_back(run);
        return run;
    };
    takeRunAt(start);
    for (std::size_t next = 0; next < runs.size() && most >= 0; ++next) {
        const CellRect run = runs[next];
        for (const int y : {run.y - 1, run.y + 1})
            for (int x = run.x; x < run.right(); ++x)
                if (isOpen({x, y}))
                    x = takeRunAt({x, y}).right();
    }
    return most >= 0 ? Shape(runs) : Shape();
}

Shape scattered(const Shape& shape, std::uint64_t seed) {
    std::vector<CellRect> parts;
    for (const CellRect run : shape.runs()) {
        for (const CellPos pos : run) {
            // Two grids of clumps, half a clump apart, hide each other's squares.
            const int density = luckOf(seed + 1, pos.x >> kClumpShift, pos.y >> kClumpShift) +
                                luckOf(seed + 2, (pos.x + 2) >> kClumpShift, (pos.y + 2) >> kClumpShift);
            if (luckOf(seed, pos.x, pos.y) < density * density / 900)
                append(parts, pos);
        }
    }
    return Shape(parts);
}

} // namespace holm
