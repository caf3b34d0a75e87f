#include "core/rules/classic/zones.h"

#include "core/rules/classic/draws.h"

namespace holm::classic {
namespace {

constexpr int kHomeTripDie = 36;
constexpr int kWorkTripDie = 6;
constexpr int kTicksPerReview = 8;
constexpr int kSurplusDie = 21;
/// Out of Buildings::kVisitDie: a little more often than kSurplusDie needs. The visit rolls for the rest.
constexpr int kAmenityVisits = 2;
constexpr int kOfferDie = 4;

constexpr int kUnpoweredScore = -500;
constexpr int kHomeScorePerValue = 32;
constexpr int kBestHomeScore = 3000;
constexpr int kCentralShopScore = 64;
constexpr int kShopScorePerStep = 4;

constexpr int kReviewDie = 65536;
constexpr int kGrowthBias = 6388;
constexpr int kDeclineBias = 6387;
/// Beyond this score, either way, a zone moves in one direction only.
constexpr int kUndecidedScore = 350;
/// No score lets a review change more than a quarter of its zones. So three reviews in four are
/// dropped unseen, and the fourth rolls a die of a quarter the size.
constexpr int kReviewsPerVisit = 4;

constexpr int kGrowthPerHouse = 4;
constexpr int kGrowthPerLevel = 32;
constexpr std::array kWealthThresholds{30, 80, 150};

/// Out of kReviewDie.
struct ReviewOdds {
    int grow;
    int decline;
};

ReviewOdds reviewOdds(int score, bool mayGrow) {
    const int grow = mayGrow && score > -kUndecidedScore ? score + kGrowthBias : 0;
    const int decline = score < kUndecidedScore ? kDeclineBias - score : 0;
    return {grow, decline - grow * decline / kReviewDie};
}

bool hasHouses(const Building& zone) {
    return zone.kind == Kind::Residential && zone.level <= kMostHouses;
}

int levelAbove(const Building& zone) {
    return zone.level + (zone.kind == Kind::Residential && zone.level >= kMostHouses ? kResidentialStep : 1);
}

int levelBelow(const Building& zone) {
    return zone.level - (zone.kind == Kind::Residential && zone.level > kMostHouses ? kResidentialStep : 1);
}

int wealthAt(const Layers& layers, CellPos pos) {
    const int worth = layers.landValue[pos] - layers.pollution[pos];
    return static_cast<int>(
        std::ranges::count_if(kWealthThresholds, [&](int least) { return worth >= least; }));
}

/// Makes the building's own cells, and those of its footprint that `isFree`, into cells of `kind`.
template <typename IsFree>
void rebuild(City& city, const Building& building, Cover kind, IsFree isFree) {
    std::vector<CellChange> changes;
    const CellRect footprint = building.footprint();
    for (const CellPos pos : footprint.intersected(city.map.bounds())) {
        const Cell cell = city.map[pos];
        if (isFree(cell) || (kind != building.kind && city.map.belongsTo(pos, building.anchor())))
            changes.push_back({pos, cell, Cell::building(cell.ground, kind, pos - footprint.topLeft())});
    }
    if (!changes.empty())
        city.write(std::move(changes));
}

/// Readies a lot for something new. Returns false if fire, flood or radiation is in the way.
bool redevelop(City& city, const Building& lot, Cover kind) {
    if (holdsHazard(city.map, lot))
        return false;
    if (!lot.isWhole || kind != lot.kind)
        rebuild(city, lot, kind, [](Cell cell) { return cell.isBare() || cell.cover == Cover::Rubble; });
    return true;
}

void setLevel(City& city, ClassicSimulation& sim, int slot, int level) {
    const Building zone = sim.index.buildings[slot];
    if (level < 0 || (!zone.isWhole && !redevelop(city, zone, zone.kind)))
        return;
    Layers& layers = sim.state.layers;
    const CellPos anchor = zone.anchor();
    const int step = hasHouses(zone) && level <= kMostHouses ? kGrowthPerHouse : kGrowthPerLevel;
    std::int16_t& growth = layers.growth.write()[layers.growth.indexOf(anchor)];
    growth = static_cast<std::int16_t>(
        std::clamp(growth + (level > zone.level ? step : -step), -kMostGrowth, kMostGrowth));
    city.map.set(anchor, city.map[anchor].grownTo(level, level > 0 ? wealthAt(layers, anchor) : 0));
    sim.index.levelChanged(city.map, slot, level);
}

void offerLot(City& city, const ClassicSimulation& sim, const Building& zone) {
    for (const Cover amenity : {Kind::Hospital, Kind::Church}) {
        if (sim.index.counts.of(amenity) < sim.state.demand.amenitiesWanted) {
            redevelop(city, zone, amenity);
            return;
        }
    }
}

void visit(City& city, ClassicSimulation& sim, int slot, bool hasFailedTrip) {
    const Building building = sim.index.buildings[slot];
    if (!isZone(building.kind)) {
        if (sim.index.counts.of(building.kind) > sim.state.demand.amenitiesWanted &&
            city.random.below(kSurplusDie * kAmenityVisits) < Buildings::kVisitDie)
            redevelop(city, building, Kind::Residential);
        return;
    }
    const ReviewOdds odds =
        reviewOdds(scoreOf(sim, building), !(hasFailedTrip && building.kind == Kind::Commercial));
    const int roll = city.random.below(kReviewDie / kReviewsPerVisit);
    if (roll >= odds.grow + odds.decline)
        return;
    if (roll >= odds.grow)
        setLevel(city, sim, slot, levelBelow(building));
    else if (building.kind == Kind::Residential && building.level == 0 && city.random.oneIn(kOfferDie))
        offerLot(city, sim, building);
    else if (ceilingOf(sim.state.layers, building) == Ceiling::None)
        setLevel(city, sim, slot, levelAbove(building));
}

void visitBatch(City& city, ClassicSimulation& sim, int first, int count) {
    const Buildings& buildings = sim.index.buildings;
    const Draws draws(buildings.chances(), first, count, city.random);
    TripBatch trips(sim.index.roads, city.random.next());
    draws.forEachSender([&](int place) {
        if (const Building& zone = buildings[first + place]; zone.hasRoad())
            trips.add(place, zone);
        else
            setLevel(city, sim, first + place, levelBelow(zone));
    });
    trips.walk(sim.state.layers.traffic);
    draws.forEachVisited([&](int place) {
        const bool hasSent = draws.sends(place);
        if (!hasSent || buildings[first + place].hasRoad())
            visit(city, sim, first + place, hasSent && !trips.succeeded(place));
    });
}

} // namespace

std::uint16_t tripChance(const Building& building) {
    const int die = building.kind == Kind::Residential ? kHomeTripDie : kWorkTripDie;
    return static_cast<std::uint16_t>(
        std::min(Buildings::kTripDie, Buildings::kTripDie * building.level / die));
}

std::uint16_t visitChance(const Building& building) {
    constexpr int kEveryTick = Buildings::kVisitDie / kReviewsPerVisit;
    if (isZone(building.kind))
        return hasHouses(building) ? kEveryTick : kEveryTick / kTicksPerReview;
    return building.kind == Kind::Hospital || building.kind == Kind::Church ? kAmenityVisits : 0;
}

int homeScore(int landValue, int pollution) {
    return std::clamp(kHomeScorePerValue * (landValue - pollution), 0, 2 * kBestHomeScore) - kBestHomeScore;
}

int localScore(const Layers& layers, const Building& zone) {
    const CellPos anchor = zone.anchor();
    if (zone.kind == Kind::Residential)
        return homeScore(layers.landValue[anchor], layers.pollution[anchor]);
    if (zone.kind == Kind::Industrial)
        return 0;
    const CellPos corner{anchor.x & -CoarseLayer::kSide, anchor.y & -CoarseLayer::kSide};
    return kCentralShopScore - kShopScorePerStep * (layers.distance[corner] / 2);
}

int scoreOf(const ClassicSimulation& sim, const Building& zone) {
    if (!sim.index.power.reaches(zone))
        return kUnpoweredScore;
    return sim.state.demand.valves[sectorOf(zone.kind)] + localScore(sim.state.layers, zone);
}

Ceiling ceilingOf(const Layers& layers, const Building& zone) {
    const CellPos anchor = zone.anchor();
    if (zone.level == topLevel(zone.kind))
        return Ceiling::TopLevel;
    if (zone.kind == Kind::Residential && layers.pollution[anchor] > kWorstLiveablePollution)
        return Ceiling::Pollution;
    if (zone.kind == Kind::Residential && zone.level == kMostHouses &&
        layers.density[anchor] <= kDensityForFlats)
        return Ceiling::Density;
    if (zone.kind == Kind::Commercial && zone.level > layers.landValue[anchor] / kLandValuePerShopLevel)
        return Ceiling::LandValue;
    return Ceiling::None;
}

bool holdsHazard(const Map& map, const Building& building) {
    if (!building.isWhole)
        for (const CellPos pos : building.footprint())
            if (isHazard(map.cellOrSea(pos).cover))
                return true;
    return false;
}

Inspection::Odds oddsOf(const City& city, const Building& zone, double tripSuccess) {
    if (holdsHazard(city.map, zone))
        return {};
    const ClassicSimulation& sim = simulationOf(city);
    const double sends = static_cast<double>(tripChance(zone)) / Buildings::kTripDie;
    const double stranded = zone.hasRoad() ? 0 : sends;
    const double heldBack = zone.hasRoad() && zone.kind == Kind::Commercial ? sends * (1 - tripSuccess) : 0;
    const double reviewed =
        static_cast<double>(kReviewsPerVisit * visitChance(zone)) / Buildings::kVisitDie / kReviewDie;
    const ReviewOdds free = reviewOdds(scoreOf(sim, zone), true);
    const ReviewOdds held = reviewOdds(scoreOf(sim, zone), false);
    Inspection::Odds odds{
        (1 - stranded - heldBack) * reviewed * free.grow,
        stranded + reviewed * ((1 - stranded - heldBack) * free.decline + heldBack * held.decline)};
    if (ceilingOf(sim.state.layers, zone) != Ceiling::None)
        odds.grow = 0;
    if (zone.level == 0)
        odds = {odds.grow * (zone.kind == Kind::Residential ? 1 - 1.0 / kOfferDie : 1), 0};
    return odds;
}

void visitBuildings(City& city, ClassicSimulation& sim) {
    const int total = sim.index.buildings.size();
    for (int first = 0; first < total; first += TripBatch::kCapacity)
        visitBatch(city, sim, first, std::min(TripBatch::kCapacity, total - first));
}

void mendBuildings(City& city, ClassicSimulation& sim) {
    if (!sim.index.mayNeedMending)
        return;
    for (int slot = 0; slot < sim.index.buildings.size(); ++slot)
        if (const Building building = sim.index.buildings[slot]; !building.isWhole && !isZone(building.kind))
            rebuild(city, building, building.kind, [](Cell cell) { return cell.isBare(); });
    sim.index.mayNeedMending = false;
}

void fadeGrowth(CoarseLayer& growth) {
    for (std::int16_t& block : growth.write())
        block = static_cast<std::int16_t>(block - (block > 0 ? 1 : 0) + (block < 0 ? 1 : 0));
}

} // namespace holm::classic
