#pragma once

#include "core/map/geometry.h"

#include <cstddef>
#include <span>
#include <vector>

namespace holm {

/// A dense rectangle of values, stored row by row.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(MapSize size, T fill = {})
        : size_(size), values_(static_cast<std::size_t>(size.area()), fill) {}

    MapSize size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    CellRect bounds() const { return {0, 0, size_.width, size_.height}; }
    bool contains(CellPos pos) const { return bounds().contains(pos); }

    T& operator[](CellPos pos) { return values_[pos.y * size_.width + pos.x]; }
    const T& operator[](CellPos pos) const { return values_[pos.y * size_.width + pos.x]; }

    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    MapSize size_;
    std::vector<T> values_;
};

} // namespace holm
