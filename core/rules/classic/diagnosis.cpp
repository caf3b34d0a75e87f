#include "core/rules/classic/diagnosis.h"

#include "core/rules/classic/trips.h"
#include "core/rules/classic/zones.h"

#include <queue>

namespace holm::classic {
namespace {

/// Shops whose trips succeed less often than this are held back by them.
constexpr double kFairTripSuccess = 0.25;
/// How far from a building a live line is looked for.
constexpr int kGapSearchReach = 128;

/// What it takes to bring power through a cell, if it can be done at all.
std::optional<int> wiringEffort(Cell cell) {
    constexpr int kOpenLand = 1, kAcrossRoad = 3, kOverWater = 5;
    if (conducts(cell))
        return 0;
    if (cell.cover == Cover::Network)
        return cell.isBridge() || cell.isCrossing() ? std::nullopt : std::optional(kAcrossRoad);
    if (cell.ground == Ground::Rock || (cell.cover != Cover::None && cell.cover != Cover::Rubble))
        return {};
    return cell.isWater() ? kOverWater : kOpenLand;
}

/// Why a zone with power, a road and no ceiling still tends to decline.
Trouble scoreTroubleOf(const ClassicSimulation& sim, const Building& zone) {
    const Layers& layers = sim.state.layers;
    const int valve = sim.state.demand.valves[sectorOf(zone.kind)];
    const int local = localScore(layers, zone);
    const bool isCapped = sim.state.demand.capped[sectorOf(zone.kind)];
    if (valve + local > 0 || (valve + local == 0 && !isCapped))
        return Trouble::None;
    if (zone.kind != Kind::Residential || valve <= local)
        return isCapped ? Trouble::DemandCapped : Trouble::NoDemand;
    // Pollution counts twice: by itself, and through the land value.
    const int cleanScore = homeScore(layers.landValue[zone.anchor()] + layers.pollution[zone.anchor()], 0);
    return cleanScore - local > std::max(0, -cleanScore) ? Trouble::Polluted : Trouble::CheapLand;
}

} // namespace

Trouble serviceTroubleOf(const ClassicSimulation& sim, const Building& building) {
    const Power& power = sim.index.power;
    if (!power.reaches(building))
        return power.cells()[building.anchor()] == Power::kStarved ? Trouble::NoCapacity : Trouble::NoPower;
    const bool needsRoad =
        isZone(building.kind) || building.kind == Kind::Police || building.kind == Kind::FireStation;
    return needsRoad && !building.hasRoad() ? Trouble::NoRoad : Trouble::None;
}

Trouble troubleOf(const City& city, const Building& building) {
    const ClassicSimulation& sim = simulationOf(city);
    if (holdsHazard(city.map, building))
        return Trouble::Hazard;
    if (const Trouble trouble = serviceTroubleOf(sim, building);
        trouble != Trouble::None || !isZone(building.kind))
        return trouble;
    const Ceiling ceiling = ceilingOf(sim.state.layers, building);
    if (ceiling == Ceiling::Pollution)
        return Trouble::Polluted;
    if (ceiling == Ceiling::LandValue)
        return Trouble::CheapLand;
    if (building.kind == Kind::Commercial && building.level > 0 && ceiling == Ceiling::None &&
        outlookOfTrips(sim.index.roads, building, kFairTripSuccess).success < kFairTripSuccess)
        return Trouble::TripsFail;
    const Trouble trouble = scoreTroubleOf(sim, building);
    return trouble == Trouble::None && ceiling == Ceiling::Density ? Trouble::Sparse : trouble;
}

std::vector<CellPos> powerGapOf(const City& city, const Building& building) {
    const CellLayer& power = simulationOf(city).index.power.cells();
    const CellRect area =
        CellRect::square(building.anchor()).grown(kGapSearchReach).intersected(city.map.bounds());
    Grid<std::optional<CellPos>> cameFrom(area.size());
    using Step = std::pair<int, CellPos>;
    const auto isDearer = [](const Step& a, const Step& b) {
        return a.first != b.first ? a.first > b.first : b.second < a.second;
    };
    std::priority_queue<Step, std::vector<Step>, decltype(isDearer)> frontier;
    frontier.emplace(0, building.anchor());
    cameFrom[building.anchor() - area.topLeft()] = building.anchor();
    while (!frontier.empty()) {
        const auto [effort, pos] = frontier.top();
        frontier.pop();
        if (power[pos] >= Power::kLive) {
            std::vector<CellPos> gap;
            for (CellPos cell = pos; cell != building.anchor(); cell = *cameFrom[cell - area.topLeft()])
                if (power[cell] == Power::kInsulator)
                    gap.push_back(cell);
            return gap;
        }
        for (const CellPos side : kSides) {
            const CellPos next = pos + side;
            if (!area.contains(next) || cameFrom[next - area.topLeft()])
                continue;
            if (const auto extra = wiringEffort(city.map[next])) {
                cameFrom[next - area.topLeft()] = pos;
                frontier.emplace(effort + *extra, next);
            }
        }
    }
    return {};
}

std::vector<TroubledBuilding> ClassicSimulation::unserved(const City&, CellRect area) const {
    std::vector<TroubledBuilding> found;
    index.buildings.forEachIn(area, [&](int slot) {
        if (const Trouble trouble = serviceTroubleOf(*this, index.buildings[slot]); trouble != Trouble::None)
            found.push_back({index.buildings[slot].anchor(), trouble});
    });
    return found;
}

std::vector<TroubledBuilding> ClassicSimulation::troubles(const City& city, std::size_t most) const {
    std::vector<TroubledBuilding> found;
    for (const Building& building : index.buildings.all())
        if (const Trouble trouble = troubleOf(city, building); trouble != Trouble::None)
            found.push_back({building.anchor(), trouble});
    std::stable_sort(found.begin(), found.end(), [](const TroubledBuilding& a, const TroubledBuilding& b) {
        return a.trouble < b.trouble;
    });
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace holm::classic
