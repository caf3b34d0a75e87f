#pragma once

// The colours of terrain in picture files. They are a file format, so they do not follow the art.

#include "core/map/cell.h"
#include "core/map/grid.h"

namespace holm::terrain {

/// As 0xAARRGGBB, opaque.
std::uint32_t keyColour(Ground ground);
/// The ground that a colour, as 0xAARRGGBB, looks most like. What is transparent is water.
Ground nearestGround(std::uint32_t colour);
/// The nearest ground of each pixel, but the soft edge between two colours is not taken for a third.
Grid<Ground> groundsOf(const Grid<std::uint32_t>& colours);

} // namespace holm::terrain
