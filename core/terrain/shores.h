#pragma once

#include "core/terrain/rivers.h"

namespace holm::terrain {

/// Lays beaches along stretches of open coast, and marsh in sheltered water and at river mouths.
/// `still` is the terrain before the rivers ran: their banks stay green.
void addShores(Terrain& terrain, const Terrain& still, std::span<const River> rivers, Random& random);

} // namespace holm::terrain
