#pragma once

#include "core/rules/classic/simulation.h"

namespace holm::classic {

inline constexpr int kMostGrowth = 200;
/// Homes do not grow in more pollution than this.
inline constexpr int kWorstLiveablePollution = 128;
/// Houses give way to flats only above this density.
inline constexpr int kDensityForFlats = 64;
inline constexpr int kLandValuePerShopLevel = 32;

constexpr Sector sectorOf(Cover zone) {
    return static_cast<Sector>(static_cast<int>(zone) - static_cast<int>(Kind::Residential));
}

/// The chance in one tick, out of Buildings::kTripDie, that a building sends a trip.
std::uint16_t tripChance(const Building& building);
/// Likewise, out of Buildings::kVisitDie, that it needs a closer look: it may grow, decline or be given up.
std::uint16_t visitChance(const Building& building);

int homeScore(int landValue, int pollution);
int localScore(const Layers& layers, const Building& zone);
/// Its valve and its local score, or far less without power.
int scoreOf(const ClassicSimulation& sim, const Building& zone);

/// What keeps a zone at its level, whatever its score.
enum class Ceiling : std::uint8_t { None, TopLevel, Pollution, Density, LandValue };
Ceiling ceilingOf(const Layers& layers, const Building& zone);

bool holdsHazard(const Map& map, const Building& building);
/// The chances of a zone's going up and down a level in one tick.
Inspection::Odds oddsOf(const City& city, const Building& zone, double tripSuccess);

/// One tick of every building: trips, growth and decline.
void visitBuildings(City& city, ClassicSimulation& sim);
/// Lets buildings other than zones take back the bare cells of their footprints.
void mendBuildings(City& city, ClassicSimulation& sim);
void fadeGrowth(CoarseLayer& growth);

} // namespace holm::classic
