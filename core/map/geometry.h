#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace holm {

/// A cell's column and row, from the top left. Screen positions are QPoints, never this.
struct CellPos {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(CellPos, CellPos) = default;
    friend constexpr CellPos operator+(CellPos a, CellPos b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr CellPos operator-(CellPos a, CellPos b) { return {a.x - b.x, a.y - b.y}; }
    /// Row order.
    friend constexpr bool operator<(CellPos a, CellPos b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// The steps to the four neighbours, clockwise: north, east, south, west.
/// In a mask of sides, bit n stands for kSides[n].
inline constexpr std::array<CellPos, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr int kNorth = 1, kEast = 2, kSouth = 4, kWest = 8;

enum class Axis : std::uint8_t { EastWest, NorthSouth };

constexpr Axis across(Axis axis) {
    return axis == Axis::EastWest ? Axis::NorthSouth : Axis::EastWest;
}

constexpr int sidesOf(Axis axis) {
    return axis == Axis::EastWest ? kEast | kWest : kNorth | kSouth;
}

struct MapSize {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    friend constexpr bool operator==(MapSize, MapSize) = default;
};

/// A rectangle of cells. Iterating over it gives its cells in row order.
struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The rectangle with these two corners, both included.
    static constexpr CellRect spanning(CellPos a, CellPos b) {
        const int left = std::min(a.x, b.x);
        const int top = std::min(a.y, b.y);
        return {left, top, std::max(a.x, b.x) - left + 1, std::max(a.y, b.y) - top + 1};
    }
    static constexpr CellRect square(CellPos topLeft, int side = 1) {
        return {topLeft.x, topLeft.y, side, side};
    }

    constexpr CellPos topLeft() const { return {x, y}; }
    constexpr CellPos bottomRight() const { return {right() - 1, bottom() - 1}; }
    constexpr CellPos centre() const { return {x + width / 2, y + height / 2}; }
    constexpr MapSize size() const { return {width, height}; }
    /// One past the last column, and one past the last row.
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }

    constexpr bool contains(CellPos pos) const {
        return pos.x >= x && pos.y >= y && pos.x < right() && pos.y < bottom();
    }
    constexpr CellRect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    constexpr CellRect intersected(CellRect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        const CellRect common{left, top, std::min(right(), other.right()) - left,
                              std::min(bottom(), other.bottom()) - top};
        return common.isEmpty() ? CellRect{} : common;
    }
    constexpr CellRect united(CellRect other) const {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return spanning({std::min(x, other.x), std::min(y, other.y)},
                        {std::max(right(), other.right()) - 1, std::max(bottom(), other.bottom()) - 1});
    }

    struct Iterator {
        CellPos pos;
        int left;
        int right;

        constexpr CellPos operator*() const { return pos; }
        constexpr Iterator& operator++() {
            if (++pos.x == right)
                pos = {left, pos.y + 1};
            return *this;
        }
        constexpr bool operator!=(const Iterator& other) const { return pos.y != other.pos.y; }
    };
    constexpr Iterator begin() const { return {topLeft(), x, right()}; }
    constexpr Iterator end() const { return {{x, isEmpty() ? y : bottom()}, x, right()}; }

    friend constexpr bool operator==(CellRect, CellRect) = default;
};

} // namespace holm
