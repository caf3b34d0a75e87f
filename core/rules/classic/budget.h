#pragma once

#include "core/rules/classic/simulation.h"

namespace holm::classic {

/// Full transport funding, on the scale that decides crumbling and the score.
inline constexpr int kFullUpkeep = 32;

QString nameOf(Service service);
/// The percentage of each request that the mayor means to pay.
std::array<int, kServiceCount> fundingOf(const ClassicSimulation& sim);

/// The accounts if the year ended now. The yearly budget is this, carried out.
Statement estimateBudget(const City& city);
/// Pays each service in order, as far as the cash goes.
Statement payServices(Money funds, Money taxes, const std::array<Money, kServiceCount>& requested,
                      const std::array<int, kServiceCount>& funding);
TickEvents settleBudget(City& city);

/// From 0 to kFullUpkeep.
int upkeepOf(const Statement& budget);
/// One tick of wear on underfunded roads and rails.
void crumble(City& city, const Statement& budget);

} // namespace holm::classic
