#pragma once

// The colours of terrain in picture files. They are a file format, so they do not follow the art.

#include "core/map/cell.h"

namespace holm::terrain {

/// As 0xAARRGGBB, opaque.
std::uint32_t keyColour(Ground ground);
/// The ground that a colour, as 0xAARRGGBB, looks most like. What is transparent is water.
Ground nearestGround(std::uint32_t colour);

} // namespace holm::terrain
