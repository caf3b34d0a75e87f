// The order of the rules: within a tick, and when a city has to start without its layers.

#include "core/rules/classic/advice.h"
#include "core/rules/classic/budget.h"
#include "core/rules/classic/centres.h"
#include "core/rules/classic/demand.h"
#include "core/rules/classic/density.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/classic/evaluation.h"
#include "core/rules/classic/hazards.h"
#include "core/rules/classic/layers.h"
#include "core/rules/classic/parameters.h"
#include "core/rules/classic/traffic.h"
#include "core/rules/classic/zones.h"

namespace holm::classic {
namespace {

// How many ticks pass between two runs of each rule.
constexpr int kDemandPeriod = 2;
constexpr int kGrowthFadePeriod = 5;
constexpr int kMendingPeriod = 8;
constexpr int kAdvicePeriod = 16;
constexpr int kLandPeriod = 17;
constexpr int kCrimePeriod = 18;
constexpr int kDensityPeriod = 19;
constexpr int kFireCoverPeriod = 20;

void updateLand(ClassicSimulation& sim, const FineLayer& trafficBefore) {
    Layers& layers = sim.state.layers;
    updateLandValue(layers, sim.index.sources);
    updateNature(layers, sim.index.sources);
    updatePollution(layers, sim.index.sources, trafficBefore, layers.traffic);
}

void updatePolicing(ClassicSimulation& sim, MapSize map) {
    sim.state.layers.police = coverOf(Kind::Police, sim.index, sim.state.lastBudget, map);
    updateCrime(sim.state.layers);
}

void updateFireCover(ClassicSimulation& sim, MapSize map) {
    sim.state.layers.fire = coverOf(Kind::FireStation, sim.index, sim.state.lastBudget, map);
}

void updateCrowding(ClassicSimulation& sim) {
    updateDensity(sim.state.layers, sim.index.buildings);
    updateDistance(sim.state.layers, sim.index.buildings);
}

} // namespace

TickEvents ClassicSimulation::tick(City& city) {
    settle(city);
    const Tick now = ++city.tick;
    const auto every = [now](int period) { return now % period == 0; };
    const Census census = index.counts.census;
    TickEvents events;

    // Demand follows the count of the tick before. Without that delay, cities at 10% tax end 15% too small.
    if (every(kDemandPeriod))
        updateValves(state.demand, state.demand.counted.value_or(census), parameter<int>(*this, "tax"),
                     parameter<Difficulty>(*this, "difficulty"));
    state.demand.counted = census;

    std::optional<FineLayer> trafficBefore;
    if (every(kLandPeriod))
        trafficBefore = state.layers.traffic;
    visitBuildings(city, *this);
    if (every(kMendingPeriod))
        mendBuildings(city, *this);
    if (!index.hazards->empty())
        visitHazards(city, *this);
    crumble(city, state.lastBudget);
    settle(city);

    if (every(kTicksPerMonth))
        recordMonth(state.demand, census);
    if (every(kTicksPerYear)) {
        events |= settleBudget(city);
        evaluate(*this, city.random);
    }

    // Before the fade, since pollution reads the traffic that this tick's trips have left.
    if (trafficBefore)
        updateLand(*this, *trafficBefore);
    fadeTraffic(state.layers.traffic);
    if (every(kGrowthFadePeriod))
        fadeGrowth(state.layers.growth);
    updateCaps(state.demand, index.counts, now);
    if (every(kAdvicePeriod))
        advise(*this, now);
    if (every(kCrimePeriod))
        updatePolicing(*this, city.map.size());
    if (every(kDensityPeriod))
        updateCrowding(*this);
    if (every(kFireCoverPeriod))
        updateFireCover(*this, city.map.size());

    advanceDisasters(city, *this);
    settle(city);
    return events;
}

void ClassicSimulation::refreshLayers(MapSize map) {
    updateCrowding(*this);
    // Twice, because land value, pollution and crime feed each other.
    for (int round = 0; round < 2; ++round) {
        updateLand(*this, state.layers.traffic);
        updateFireCover(*this, map);
        updatePolicing(*this, map);
    }
}

void settleLayers(City& city) {
    ClassicSimulation& sim = simulationOf(city);
    city.settle();
    sim.refreshLayers(city.map.size());
    const Census& census = sim.index.counts.census;
    sim.state.demand.counted.reset();
    recordMonth(sim.state.demand, census);
    recordMonth(sim.state.demand, census);
    sim.state.evaluation.population = census.people();
    sim.state.advice.highestClass = cityClassOf(census.people());
}

} // namespace holm::classic
