// The order of the rules: within a tick, and when a city has to start without its layers.

#include "core/classic/advice.h"
#include "core/classic/budget.h"
#include "core/classic/centres.h"
#include "core/classic/demand.h"
#include "core/classic/density.h"
#include "core/classic/disasters.h"
#include "core/classic/evaluation.h"
#include "core/classic/hazards.h"
#include "core/classic/layers.h"
#include "core/classic/traffic.h"
#include "core/classic/zones.h"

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

void updateLand(ClassicRules& rules, const FineLayer& trafficBefore) {
    Layers& layers = rules.state.layers;
    updateLandValue(layers, rules.index.sources);
    updateNature(layers, rules.index.sources);
    updatePollution(layers, rules.index.sources, trafficBefore, layers.traffic);
}

void updatePolicing(ClassicRules& rules, MapSize map) {
    rules.state.layers.police = coverOf(Cover::Police, rules.index, rules.state.budget.last, map);
    updateCrime(rules.state.layers);
}

void updateFireCover(ClassicRules& rules, MapSize map) {
    rules.state.layers.fire = coverOf(Cover::FireStation, rules.index, rules.state.budget.last, map);
}

void updateCrowding(ClassicRules& rules) {
    updateDensity(rules.state.layers, rules.index.buildings);
    updateDistance(rules.state.layers, rules.index.buildings);
}

} // namespace

TickEvents ClassicRules::tick(City& city) {
    settle(city);
    if (city.history.empty())
        city.history.append(record(city));
    const Tick now = ++city.tick;
    const auto every = [now](int period) { return now % period == 0; };
    const Census census = index.counts.census;
    TickEvents events;

    // Demand follows the count of the tick before. Without that delay, cities at 10% tax end 15% too small.
    if (every(kDemandPeriod))
        updateValves(state.demand, state.demand.counted.value_or(census), state.budget.tax, state.difficulty);
    state.demand.counted = census;

    std::optional<FineLayer> trafficBefore;
    if (every(kLandPeriod))
        trafficBefore = state.layers.traffic;
    visitBuildings(city, *this);
    if (every(kMendingPeriod))
        mendBuildings(city, *this);
    if (!index.hazards->empty())
        visitHazards(city, *this);
    crumble(city, state.budget);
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
    if (state.scenario && state.scenario->advance(city))
        events |= TickEvent::Verdict;
    settle(city);
    if (every(kTicksPerMonth) && city.history.back().tick < now)
        city.history.append(record(city));
    return events;
}

void ClassicRules::refreshLayers(MapSize map) {
    updateCrowding(*this);
    // Twice, because land value, pollution and crime feed each other.
    for (int round = 0; round < 2; ++round) {
        updateLand(*this, state.layers.traffic);
        updateFireCover(*this, map);
        updatePolicing(*this, map);
    }
}

void settleLayers(City& city) {
    ClassicRules& rules = rulesOf(city);
    city.settle();
    rules.refreshLayers(city.map.size());
    const Census& census = rules.index.counts.census;
    rules.state.demand.counted.reset();
    recordMonth(rules.state.demand, census);
    recordMonth(rules.state.demand, census);
    rules.state.evaluation.population = census.people();
    rules.state.advice.highestClass = cityClassOf(census.people());
}

} // namespace holm::classic
