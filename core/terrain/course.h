#pragma once

// Winding lines, for rivers and ridges.

#include "core/base/random.h"
#include "core/map/geometry.h"

#include <vector>

namespace holm::terrain {

/// Courses are measured in this many parts to a cell.
inline constexpr int kFine = 64;

/// A place on a course, in fine parts.
struct Spot {
    int x = 0;
    int y = 0;
};
using Course = std::vector<Spot>;

constexpr Spot centreOf(CellPos pos) {
    return {pos.x * kFine + kFine / 2, pos.y * kFine + kFine / 2};
}

/// Rounded down.
int squareRoot(std::int64_t number);
/// In fine parts.
int distance(Spot a, Spot b);
int lengthOf(const Course& course);
/// The side of a square as large as the map.
int meanSide(MapSize size);
/// A step of `length` cells in any direction.
CellPos randomStep(int length, Random& random);

enum class Swing : std::uint8_t { Gentle, Wide };

/// A smooth line between the same ends that swings from side to side about every `bend` cells.
Course wind(const Course& rough, int bend, Random& random, Swing swing = Swing::Gentle);
/// The cells under a stroke whose radius, in fine parts, changes evenly from start to end.
/// They are connected through shared sides. Some may come twice, or lie beyond the map.
std::vector<CellPos> cellsAlong(const Course& course, int firstRadius, int lastRadius);

} // namespace holm::terrain
