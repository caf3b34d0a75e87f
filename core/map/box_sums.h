#pragma once

#include "core/map/grid.h"

namespace holm {

/// The sum of any square of a grid, in constant time.
template <typename T>
class BoxSums {
public:
    explicit BoxSums(const Grid<T>& grid) : above_({grid.width() + 1, grid.height() + 1}) {
        for (int y = 0; y < grid.height(); ++y) {
            T row{};
            for (int x = 0; x < grid.width(); ++x) {
                row = row + grid[{x, y}];
                above_[{x + 1, y + 1}] = above_[{x + 1, y}] + row;
            }
        }
    }

    /// Over all that is within `reach` of `pos` in both x and y.
    T around(CellPos pos, int reach) const {
        const int left = std::max(0, pos.x - reach);
        const int top = std::max(0, pos.y - reach);
        const int right = std::min(above_.width() - 1, pos.x + reach + 1);
        const int bottom = std::min(above_.height() - 1, pos.y + reach + 1);
        return above_[{right, bottom}] - above_[{left, bottom}] - above_[{right, top}] + above_[{left, top}];
    }

private:
    /// The sum of all that is above and to the left.
    Grid<T> above_;
};

} // namespace holm
