#include "core/rules/classic/index.h"

#include "core/rules/classic/layers.h"

namespace holm::classic {
namespace {

/// The farthest that a cell of a footprint, or a door, lies from its anchor.
constexpr int kAnchorReach = 4;

std::int64_t& levelsOf(Census& census, Cover zone) {
    return zone == Kind::Residential  ? census.residents
           : zone == Kind::Commercial ? census.commerce
                                      : census.industry;
}

Building buildingAt(CellPos pos, Cell anchor) {
    return {static_cast<std::int16_t>(pos.x), static_cast<std::int16_t>(pos.y), anchor.cover,
            static_cast<std::uint8_t>(anchor.level())};
}

/// Calls `visit(cells)` with the cells of each block that `area` touches.
template <int Side, typename Visit>
void forEachBlock(const Map& map, CellRect area, Visit visit) {
    area = area.intersected(map.bounds());
    for (int y = area.y / Side * Side; y < area.bottom(); y += Side)
        for (int x = area.x / Side * Side; x < area.right(); x += Side)
            visit(CellRect::square({x, y}, Side).intersected(map.bounds()));
}

/// A few rectangles that hold all the changes and not much else.
std::vector<CellRect> areasOf(std::span<const CellChange> changes) {
    constexpr int kSlack = 32;
    std::vector<CellRect> areas;
    int held = 0;
    for (const CellChange& change : changes) {
        const CellRect cell = CellRect::square(change.pos);
        if (!areas.empty() && areas.back().united(cell).size().area() <= 2 * ++held + kSlack) {
            areas.back() = areas.back().united(cell);
        } else {
            areas.push_back(cell);
            held = 1;
        }
    }
    return areas;
}

} // namespace

Index::Index(const Map& map)
    : roads(map), power(map), sources{FineLayer(map.size()), FineLayer(map.size()), FineLayer(map.size()),
                                      NatureLayer(map.size())} {
    std::vector<Building> all;
    for (const CellPos pos : map.bounds()) {
        const Cell cell = map[pos];
        count(cell, 1);
        if (cell.isAnchor())
            all.push_back(buildingAt(pos, cell));
        else if (isHazard(cell.cover))
            hazards.write().push_back(pos);
    }
    buildings.merge({}, all);
    refreshBuildings(map, map.bounds());
    refreshEmission(map, map.bounds());
    refreshLand(map, map.bounds());
    power.settle(map, buildings);
}

void Index::update(const Map& map, std::span<const CellChange> changes) {
    for (const CellChange& change : changes) {
        count(change.before, -1);
        count(change.after, 1);
        mayNeedMending = mayNeedMending || change.after.isBare() || change.after.isAnchor();
    }
    updateBuildings(changes);
    updateHazards(changes);
    power.update(map, changes);
    for (const CellRect area : areasOf(changes)) {
        // An anchor's level shows in all the cells of its zone, and in the roads beside those.
        roads.refresh(map, area.grown(2));
        refreshEmission(map, area.grown(1));
        refreshLand(map, area);
        refreshBuildings(map, area.grown(kAnchorReach));
    }
}

void Index::levelChanged(const Map& map, int slot, int level) {
    Building zone = buildings[slot];
    const bool wasOrIsEmpty = zone.level == 0 || level == 0;
    levelsOf(counts.census, zone.kind) += level - zone.level;
    zone.level = static_cast<std::uint8_t>(level);
    buildings.replace(slot, zone);
    if (!wasOrIsEmpty)
        return;
    if (zone.kind == Kind::Industrial)
        refreshEmission(map, zone.footprint());
    else if (zone.kind == Kind::Residential && !zone.isWhole)
        roads.refresh(map, zone.footprint().grown(1));
    else if (zone.kind == Kind::Residential && zone.hasRoad())
        roads.refreshAround(map, zone.anchor());
}

void Index::count(Cell cell, int sign) {
    if (cell.isAnchor()) {
        counts.buildings[rowOf(cell.cover)] += sign;
        levelsOf(counts.census, cell.cover) += sign * cell.level();
    } else if (cell.has(Network::Rail)) {
        counts.rails += sign;
    } else if (cell.has(Network::Road)) {
        counts.roads += sign;
        counts.roadBridges += cell.isBridge() ? sign : 0;
    } else if (cell.cover == Cover::Fire) {
        counts.burning += sign;
    }
}

void Index::refreshEmission(const Map& map, CellRect area) {
    forEachBlock<FineLayer::kSide>(map, area, [&](CellRect block) {
        int emission = 0;
        for (const CellPos pos : block)
            emission += emissionAt(map, pos);
        sources.emission.set(block.topLeft(), static_cast<std::uint8_t>(std::min(emission, kFullByte)));
    });
}

void Index::refreshLand(const Map& map, CellRect area) {
    forEachBlock<FineLayer::kSide>(map, area, [&](CellRect block) {
        int roadCells = 0;
        bool hasBuilt = false;
        for (const CellPos pos : block) {
            roadCells += carriesTraffic(map[pos]) ? 1 : 0;
            hasBuilt = hasBuilt || isBuilt(map[pos]);
        }
        sources.roads.set(block.topLeft(), static_cast<std::uint8_t>(roadCells));
        sources.built.set(block.topLeft(), hasBuilt ? kFullByte : 0);
    });
    forEachBlock<NatureLayer::kSide>(map, area, [&](CellRect block) {
        int nature = 0;
        for (const CellPos pos : block)
            nature += isNature(map[pos]) ? kNaturePerCell : 0;
        sources.nature.set(block.topLeft(), static_cast<std::uint8_t>(nature));
    });
}

void Index::refreshBuildings(const Map& map, CellRect area) {
    buildings.forEachIn(area, [&](int slot) {
        Building building = buildings[slot];
        building.door = sideOf(building.kind) == 3 ? roads.doorOf(map, building.anchor()) : Building::kNoDoor;
        building.isWhole = true;
        for (const CellPos pos : building.footprint())
            building.isWhole = building.isWhole && map.belongsTo(pos, building.anchor());
        if (building != buildings[slot])
            buildings.replace(slot, building);
    });
}

void Index::updateBuildings(std::span<const CellChange> changes) {
    std::vector<CellPos> removed;
    std::vector<Building> added;
    for (const CellChange& change : changes) {
        if (change.before.isAnchor())
            removed.push_back(change.pos);
        if (change.after.isAnchor())
            added.push_back(buildingAt(change.pos, change.after));
    }
    std::sort(removed.begin(), removed.end());
    std::sort(added.begin(), added.end(),
              [](const Building& a, const Building& b) { return a.anchor() < b.anchor(); });
    buildings.merge(removed, added);
}

void Index::updateHazards(std::span<const CellChange> changes) {
    std::vector<CellPos> flipped;
    for (const CellChange& change : changes)
        if (isHazard(change.before.cover) != isHazard(change.after.cover))
            flipped.push_back(change.pos);
    if (flipped.empty())
        return;
    std::sort(flipped.begin(), flipped.end());
    Shared<std::vector<CellPos>> now;
    std::set_symmetric_difference(hazards->begin(), hazards->end(), flipped.begin(), flipped.end(),
                                  std::back_inserter(now.write()));
    hazards = now;
}

std::size_t Index::bytesApartFrom(const Index& other) const {
    return buildings.bytesApartFrom(other.buildings) + roads.bytesApartFrom(other.roads) +
           power.cells().bytesApartFrom(other.power.cells()) +
           sources.emission.bytesApartFrom(other.sources.emission) +
           sources.roads.bytesApartFrom(other.sources.roads) +
           sources.built.bytesApartFrom(other.sources.built) +
           sources.nature.bytesApartFrom(other.sources.nature) + hazards->size() * sizeof(CellPos);
}

bool operator==(const Index& a, const Index& b) {
    return a.counts == b.counts && a.buildings == b.buildings && a.roads == b.roads && a.power == b.power &&
           a.sources == b.sources && *a.hazards == *b.hazards;
}

} // namespace holm::classic
