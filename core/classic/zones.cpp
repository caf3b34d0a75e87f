#include "core/classic/zones.h"

#include "core/classic/trips.h"

namespace holm::classic {
namespace {

constexpr int kHomeTripDie = 36;
constexpr int kWorkTripDie = 6;
constexpr int kTicksPerReview = 8;
constexpr int kSurplusDie = 21;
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
    return zone.kind == Cover::Residential && zone.level <= kMostHouses;
}

int levelAbove(const Building& zone) {
    return zone.level + (zone.kind == Cover::Residential && zone.level >= kMostHouses ? kResidentialStep : 1);
}

int levelBelow(const Building& zone) {
    return zone.level - (zone.kind == Cover::Residential && zone.level > kMostHouses ? kResidentialStep : 1);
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

void setLevel(City& city, ClassicRules& rules, int slot, int level) {
    const Building zone = rules.index.buildings[slot];
    if (level < 0 || (!zone.isWhole && !redevelop(city, zone, zone.kind)))
        return;
    Layers& layers = rules.state.layers;
    const CellPos anchor = zone.anchor();
    const int step = hasHouses(zone) && level <= kMostHouses ? kGrowthPerHouse : kGrowthPerLevel;
    std::int16_t& growth = layers.growth.write()[layers.growth.indexOf(anchor)];
    growth = static_cast<std::int16_t>(
        std::clamp(growth + (level > zone.level ? step : -step), -kMostGrowth, kMostGrowth));
    city.map.set(anchor, city.map[anchor].grownTo(level, level > 0 ? wealthAt(layers, anchor) : 0));
    rules.index.levelChanged(city.map, slot, level);
}

void offerLot(City& city, const ClassicRules& rules, const Building& zone) {
    for (const Cover amenity : {Cover::Hospital, Cover::Church}) {
        if (rules.index.counts.of(amenity) < rules.state.demand.amenitiesWanted) {
            redevelop(city, zone, amenity);
            return;
        }
    }
}

void visit(City& city, ClassicRules& rules, int slot, bool hasFailedTrip) {
    const Building building = rules.index.buildings[slot];
    if (!isZone(building.kind)) {
        if (rules.index.counts.of(building.kind) > rules.state.demand.amenitiesWanted)
            redevelop(city, building, Cover::Residential);
        return;
    }
    const ReviewOdds odds =
        reviewOdds(scoreOf(rules, building), !(hasFailedTrip && building.kind == Cover::Commercial));
    const int roll = city.random.below(kReviewDie / kReviewsPerVisit);
    if (roll >= odds.grow + odds.decline)
        return;
    if (roll >= odds.grow)
        setLevel(city, rules, slot, levelBelow(building));
    else if (building.kind == Cover::Residential && building.level == 0 && city.random.oneIn(kOfferDie))
        offerLot(city, rules, building);
    else if (ceilingOf(rules.state.layers, building) == Ceiling::None)
        setLevel(city, rules, slot, levelAbove(building));
}

/// The few buildings of a batch that do anything in this tick, by their place in the batch.
struct Draws {
    std::array<std::uint16_t, TripBatch::kCapacity + 1> senders;
    std::array<std::uint16_t, TripBatch::kCapacity + 1> visited;
    int senderCount = 0;
    int visitedCount = 0;

    Draws(const Buildings::Chances& chances, int first, int count, Random& cityRandom) {
        const std::uint16_t* const trip = chances.trip.data() + first;
        const std::uint16_t* const visit = chances.visit.data() + first;
        Random random = cityRandom;
        int sending = 0;
        int visiting = 0;
        const auto draw = [&](int i, std::uint64_t bits) {
            constexpr std::uint64_t kMask = Buildings::kCertain - 1;
            senders[sending] = static_cast<std::uint16_t>(i);
            sending += (bits & kMask) < trip[i] ? 1 : 0;
            visited[visiting] = static_cast<std::uint16_t>(i);
            visiting += (bits >> 16 & kMask) < visit[i] ? 1 : 0;
        };
        for (int i = 0; i < count; i += 2) {
            const std::uint64_t bits = random.next();
            draw(i, bits);
            if (i + 1 < count)
                draw(i + 1, bits >> 32);
        }
        senderCount = sending;
        visitedCount = visiting;
        cityRandom = random;
    }
};

void visitBatch(City& city, ClassicRules& rules, int first, int count) {
    enum Errand : std::uint8_t { kStayedHome, kTravelled, kStranded };
    const Draws draws(rules.index.buildings.chances(), first, count, city.random);
    std::array<Errand, TripBatch::kCapacity> errands;
    std::fill_n(errands.begin(), count, kStayedHome);
    TripBatch trips(rules.index.roads);
    for (const int i : std::span(draws.senders).first(draws.senderCount)) {
        const Building& zone = rules.index.buildings[first + i];
        errands[i] = zone.hasRoad() ? kTravelled : kStranded;
        if (zone.hasRoad())
            trips.add(i, zone, city.random);
        else
            setLevel(city, rules, first + i, levelBelow(zone));
    }
    trips.walk(rules.state.layers.traffic);
    for (const int i : std::span(draws.visited).first(draws.visitedCount))
        if (errands[i] != kStranded)
            visit(city, rules, first + i, errands[i] == kTravelled && !trips.succeeded(i));
}

} // namespace

std::uint16_t tripChance(const Building& building) {
    const int die = building.kind == Cover::Residential ? kHomeTripDie : kWorkTripDie;
    return static_cast<std::uint16_t>(
        std::min(Buildings::kCertain, Buildings::kCertain * building.level / die));
}

std::uint16_t visitChance(const Building& building) {
    constexpr int kEveryTick = Buildings::kCertain / kReviewsPerVisit;
    if (isZone(building.kind))
        return hasHouses(building) ? kEveryTick : kEveryTick / kTicksPerReview;
    return building.kind == Cover::Hospital || building.kind == Cover::Church
               ? Buildings::kCertain / kSurplusDie
               : 0;
}

int homeScore(int landValue, int pollution) {
    return std::clamp(kHomeScorePerValue * (landValue - pollution), 0, 2 * kBestHomeScore) - kBestHomeScore;
}

int localScore(const Layers& layers, const Building& zone) {
    const CellPos anchor = zone.anchor();
    if (zone.kind == Cover::Residential)
        return homeScore(layers.landValue[anchor], layers.pollution[anchor]);
    if (zone.kind == Cover::Industrial)
        return 0;
    const CellPos corner{anchor.x & -CoarseLayer::kSide, anchor.y & -CoarseLayer::kSide};
    return kCentralShopScore - kShopScorePerStep * (layers.distance[corner] / 2);
}

int scoreOf(const ClassicRules& rules, const Building& zone) {
    if (!rules.index.power.reaches(zone))
        return kUnpoweredScore;
    return rules.state.demand.valves[sectorOf(zone.kind)] + localScore(rules.state.layers, zone);
}

Ceiling ceilingOf(const Layers& layers, const Building& zone) {
    const CellPos anchor = zone.anchor();
    if (zone.level == topLevel(zone.kind))
        return Ceiling::TopLevel;
    if (zone.kind == Cover::Residential && layers.pollution[anchor] > kWorstLiveablePollution)
        return Ceiling::Pollution;
    if (zone.kind == Cover::Residential && zone.level == kMostHouses &&
        layers.density[anchor] <= kDensityForFlats)
        return Ceiling::Density;
    if (zone.kind == Cover::Commercial && zone.level > layers.landValue[anchor] / kLandValuePerShopLevel)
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
    const ClassicRules& rules = rulesOf(city);
    const double sends = static_cast<double>(tripChance(zone)) / Buildings::kCertain;
    const double stranded = zone.hasRoad() ? 0 : sends;
    const double heldBack = zone.hasRoad() && zone.kind == Cover::Commercial ? sends * (1 - tripSuccess) : 0;
    const double reviewed =
        static_cast<double>(kReviewsPerVisit * visitChance(zone)) / Buildings::kCertain / kReviewDie;
    const ReviewOdds free = reviewOdds(scoreOf(rules, zone), true);
    const ReviewOdds held = reviewOdds(scoreOf(rules, zone), false);
    Inspection::Odds odds{
        (1 - stranded - heldBack) * reviewed * free.grow,
        stranded + reviewed * ((1 - stranded - heldBack) * free.decline + heldBack * held.decline)};
    if (ceilingOf(rules.state.layers, zone) != Ceiling::None)
        odds.grow = 0;
    if (zone.level == 0)
        odds = {odds.grow * (zone.kind == Cover::Residential ? 1 - 1.0 / kOfferDie : 1), 0};
    return odds;
}

void visitBuildings(City& city, ClassicRules& rules) {
    const int total = rules.index.buildings.size();
    for (int first = 0; first < total; first += TripBatch::kCapacity)
        visitBatch(city, rules, first, std::min(TripBatch::kCapacity, total - first));
}

void mendBuildings(City& city, ClassicRules& rules) {
    if (!rules.index.mayNeedMending)
        return;
    for (int slot = 0; slot < rules.index.buildings.size(); ++slot)
        if (const Building building = rules.index.buildings[slot];
            !building.isWhole && !isZone(building.kind))
            rebuild(city, building, building.kind, [](Cell cell) { return cell.isBare(); });
    rules.index.mayNeedMending = false;
}

void fadeGrowth(CoarseLayer& growth) {
    for (std::int16_t& block : growth.write())
        block = static_cast<std::int16_t>(block - (block > 0 ? 1 : 0) + (block < 0 ? 1 : 0));
}

} // namespace holm::classic
