#pragma once

// Why a zone does not grow. The causes are asked of the rules themselves; none is worked out twice.

#include "core/rules/classic/simulation.h"

namespace holm::classic {

/// Whether a building lacks power or a road.
Trouble serviceTroubleOf(const ClassicSimulation& sim, const Building& building);
/// The most pressing trouble of a building.
Trouble troubleOf(const City& city, const Building& building);
/// The cells to wire for the cheapest way from a cut-off building to a live line; empty if none is near.
std::vector<CellPos> powerGapOf(const City& city, const Building& building);

} // namespace holm::classic
