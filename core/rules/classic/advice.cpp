#include "core/rules/classic/advice.h"

#include "core/rules/classic/evaluation.h"
#include "core/rules/classic/layers.h"
#include "core/rules/classic/parameters.h"

namespace holm::classic {
namespace {

constexpr int kZonesPerHome = 4;
constexpr int kZonesPerWorkplace = 8;
constexpr int kZonesThatNeedRoads = 10;
constexpr int kRoadsPerZone = 2;
constexpr int kZonesThatNeedRails = 50;
constexpr double kFairlyPowered = 0.7;
constexpr int kBadPollution = 60;
constexpr int kBadCrime = 100;
constexpr int kBadTraffic = 60;
constexpr int kTaxBaseThatNeedsStations = 60;
constexpr int kHighTax = 12;
constexpr double kFairTransportFunding = 5.0 / 8;
constexpr double kFairStationFunding = 0.7;

bool holds(Topic topic, const ClassicSimulation& sim) {
    const State& state = sim.state;
    const Counts& counts = sim.index.counts;
    const Power& power = sim.index.power;
    const int zones =
        counts.of(Kind::Residential) + counts.of(Kind::Commercial) + counts.of(Kind::Industrial);
    const auto isScarce = [&](Cover zone, int zonesForEach) {
        return zones > 0 && counts.of(zone) <= zones / zonesForEach;
    };
    const auto lacks = [&](Cover station) {
        return counts.census.taxBase() > kTaxBaseThatNeedsStations && counts.of(station) == 0;
    };
    switch (topic) {
    case Topic::MoreHomes: return isScarce(Kind::Residential, kZonesPerHome);
    case Topic::MoreShops: return isScarce(Kind::Commercial, kZonesPerWorkplace);
    case Topic::MoreIndustry: return isScarce(Kind::Industrial, kZonesPerWorkplace);
    case Topic::MoreRoads: return zones > kZonesThatNeedRoads && counts.roads < kRoadsPerZone * zones;
    case Topic::MoreRails: return zones > kZonesThatNeedRails && counts.rails < zones;
    case Topic::NoPlant: return zones > 0 && power.capacity() == 0;
    case Topic::NoCapacity: return power.load() > power.capacity();
    case Topic::Blackouts:
        return power.capacity() > 0 && power.shareReached(sim.index.buildings) < kFairlyPowered;
    case Topic::NeedsStadium: return state.demand.capped[kResidential];
    case Topic::NeedsAirport: return state.demand.capped[kCommercial];
    case Topic::NeedsSeaport: return state.demand.capped[kIndustrial];
    case Topic::Pollution: return state.layers.averagePollution > kBadPollution;
    // Also at the last evaluation: a new city's land is cheap, and its crime high, until it has a centre.
    case Topic::Crime:
        return std::min(state.layers.averageCrime, state.evaluation.problems[kCrimeProblem]) > kBadCrime;
    case Topic::Traffic: return state.evaluation.problems[kTrafficProblem] > kBadTraffic;
    case Topic::NoFireStation: return lacks(Kind::FireStation);
    case Topic::NoPoliceStation: return lacks(Kind::Police);
    case Topic::HighTax: return parameter<int>(sim, "tax") > kHighTax;
    case Topic::TransportUnderfunded: return state.lastBudget.fundedShare(kTransport) < kFairTransportFunding;
    case Topic::FireUnderfunded: return state.lastBudget.fundedShare(kFireService) < kFairStationFunding;
    case Topic::PoliceUnderfunded: return state.lastBudget.fundedShare(kPoliceService) < kFairStationFunding;
    default: return false;
    }
}

std::optional<CellPos> placeOf(Topic topic, const ClassicSimulation& sim) {
    const Layers& layers = sim.state.layers;
    const auto firstBuilding = [&](auto suits) -> std::optional<CellPos> {
        const auto all = sim.index.buildings.all();
        const auto found = std::ranges::find_if(all, suits);
        return found == all.end() ? std::nullopt : std::optional(found->anchor());
    };
    switch (topic) {
    case Topic::MoreRoads:
        return firstBuilding([](const Building& one) { return isZone(one.kind) && !one.hasRoad(); });
    case Topic::NoPlant:
    case Topic::NoCapacity:
    case Topic::Blackouts:
        return firstBuilding([&](const Building& one) { return !sim.index.power.reaches(one); });
    case Topic::Pollution: return peakOf(layers.pollution);
    case Topic::Crime:
    case Topic::NoPoliceStation: return peakOf(layers.crime);
    case Topic::Traffic:
    case Topic::MoreRails: return peakOf(layers.traffic);
    case Topic::NoFireStation: return peakOf(layers.density);
    default: return {};
    }
}

} // namespace

void tell(Advice& advice, const Advice::Entry& entry) {
    if (advice.entries.size() == Advice::kMostEntries)
        advice.entries.erase(advice.entries.begin());
    advice.entries.push_back(entry);
    ++advice.given;
}

bool isCurrent(const Advice::Entry& entry, const Advice& advice) {
    const int number = static_cast<int>(entry.topic);
    const auto isToldAgain = [&](const Advice::Entry& other) {
        return other.topic == entry.topic && other.tick > entry.tick;
    };
    return number >= kStandingTopicCount ||
           (advice.silence[number] == kSilentChecks && std::ranges::none_of(advice.entries, isToldAgain));
}

void advise(ClassicSimulation& sim, Tick tick) {
    Advice& advice = sim.state.advice;
    for (int number = 0; number < kStandingTopicCount; ++number) {
        const auto topic = static_cast<Topic>(number);
        int& silence = advice.silence[number];
        if (!holds(topic, sim))
            silence = std::max(0, silence - 1);
        else if (std::exchange(silence, kSilentChecks) == 0)
            tell(advice, {tick, topic, 0, placeOf(topic, sim)});
    }
    if (const int cityClass = cityClassOf(sim.index.counts.census.people());
        cityClass > advice.highestClass) {
        advice.highestClass = cityClass;
        tell(advice, {tick, Topic::NewClass, cityClass});
    }
}

} // namespace holm::classic
