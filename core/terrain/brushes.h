#pragma once

// The generator's steps as tools. They paint through paintGround(), so its prices and refusals hold.
// The same arguments give the same result. Cells may repeat, or lie beyond the map.

#include "core/edit/draft.h"

namespace holm::terrain {

/// Lets `ground` creep a step or two further within `cells`. If there is none of it there, it
/// sprouts in their middle. Whatever is built is spared. Give each dab of a stroke another seed.
void growGround(Draft& draft, Ground ground, std::span<const CellPos> cells, std::uint64_t seed);
/// A round of the fight within `cells`, which rounds borders off. Whatever is built is spared.
void smoothGround(Draft& draft, std::span<const CellPos> cells);
inline constexpr int kWidestRiver = 16;

/// A winding river from the first point of a drag to the last, widening to `width` cells. The points
/// may be far apart. With the same seed, the course keeps its shape as the drag goes on.
void drawRiver(Draft& draft, std::span<const CellPos> drag, int width, std::uint64_t seed);
/// Grows new terrain in `area`, which joins up with what lies around it.
void regenerate(Draft& draft, CellRect area, std::uint64_t seed);

} // namespace holm::terrain
