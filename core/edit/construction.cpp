#include "core/edit/construction.h"

#include "core/base/text.h"
#include "core/map/names.h"

#include <utility>

namespace holm {
namespace {

QString inTheWay(const Map& map, CellPos pos) {
    const Cell cell = map[pos];
    if (cell.cover == Cover::None)
        return cell.isWater() ? Tr::tr("That cannot be built on water.")
                              : Tr::tr("Nothing can be built on rock.");
    return Tr::tr("Something is in the way: %1.").arg(nameOf(cell, map.kinds()));
}

bool canBuildOn(Cell cell) {
    return (cell.cover == Cover::None || cell.cover == Cover::Rubble) && !cell.isWater() &&
           cell.ground != Ground::Rock;
}

/// Pays for clearing the cell if it needs it, and returns the ground that is left.
Ground clearForBuilding(Draft& draft, CellPos pos) {
    const Cell cell = draft.map()[pos];
    if (!cell.isBare())
        draft.chargeClearing();
    return clearedGround(cell);
}

bool runsAlong(int sides, Axis axis) {
    return (sides & ~sidesOf(axis)) == 0;
}

/// How good a start a bridge has along `axis`: 2 from its own network, 1 from bare shore, 0 none.
int footingOf(const Map& map, CellPos pos, Network network, Axis axis) {
    int footing = 0;
    for (int side = 0; side < 4; ++side) {
        if ((sidesOf(axis) >> side & 1) == 0)
            continue;
        const Cell next = map.cellOrSea(pos + kSides[side]);
        if ((next.openSides(network) & sidesOf(axis)) != 0)
            return 2;
        if (!next.isWater())
            footing = 1;
    }
    return footing;
}

bool layBridge(Draft& draft, const Tool& tool, Network network, CellPos pos, int sides) {
    const auto footing = [&](Axis axis) {
        return runsAlong(sides, axis) ? footingOf(draft.map(), pos, network, axis) : 0;
    };
    const Axis axis = footing(Axis::NorthSouth) > footing(Axis::EastWest) ? Axis::NorthSouth : Axis::EastWest;
    if (footing(axis) == 0)
        return false;
    draft.set(pos, Cell::network(Ground::Water, network, axis));
    draft.charge(tool.bridgePrice);
    return true;
}

bool layCrossing(Draft& draft, const Tool& tool, Network network, CellPos pos, int sides) {
    const Cell cell = draft.map()[pos];
    if (cell.isBridge() || cell.isCrossing())
        return false;
    const int theirs = draft.map().links(pos, static_cast<Network>(cell.networks()));
    for (const Axis axis : {Axis::EastWest, Axis::NorthSouth}) {
        if (runsAlong(sides, axis) && runsAlong(theirs, across(axis))) {
            draft.set(pos, cell.crossedBy(network, axis));
            draft.charge(tool.price);
            return true;
        }
    }
    return false;
}

bool layCell(Draft& draft, const Tool& tool, Network network, CellPos pos, int sides) {
    if (!draft.map().contains(pos))
        return false;
    const Cell cell = draft.map()[pos];
    if (cell.has(network))
        return true;
    if (cell.cover == Cover::Network)
        return layCrossing(draft, tool, network, pos, sides);
    if (cell.isWater())
        return layBridge(draft, tool, network, pos, sides);
    if (!canBuildOn(cell))
        return false;
    draft.set(pos, Cell::network(clearForBuilding(draft, pos), network));
    draft.charge(tool.price);
    return true;
}

QString whyNoNetwork(const Map& map, CellPos pos) {
    if (!map.contains(pos))
        return offTheMap();
    if (map[pos].cover == Cover::Network)
        return Tr::tr("Only two networks can cross, on land, straight and at a right angle.");
    if (map[pos].isWater())
        return Tr::tr("A bridge runs straight, and starts from the shore or another bridge.");
    return inTheWay(map, pos);
}

bool isBesideLand(const Map& map, CellPos pos) {
    return std::ranges::any_of(kSides, [&](CellPos side) { return !map.cellOrSea(pos + side).isWater(); });
}

bool paintCell(Draft& draft, Ground ground, CellPos pos) {
    const Cell cell = draft.map()[pos];
    if (cell.ground == ground && (cell.cover == Cover::None || cell.isBridge()))
        return true;
    const auto price = draft.isFree() || cell.ground == ground
                           ? 0
                           : draft.city().simulation().landPrice(cell.ground, ground);
    if (!price) {
        draft.skip(CellRect::square(pos), [&] {
            return Tr::tr("“%1” cannot be turned into “%2” in this game.")
                .arg(nameOf(cell.ground), nameOf(ground));
        });
        return false;
    }
    if (cell.cover != Cover::None && !bulldoze(draft, pos))
        return false;
    draft.set(pos, Cell{ground});
    draft.charge(*price);
    return true;
}

/// Reclaims from the shore outward, so that the order of the cells makes no difference.
void reclaim(Draft& draft, Ground ground, const std::vector<CellPos>& cells) {
    CellRect area;
    for (const CellPos pos : cells)
        area = area.united(CellRect::square(pos));
    Grid<std::uint8_t> waiting(area.size());
    std::vector<CellPos> shore;
    for (const CellPos pos : cells) {
        waiting[pos - area.topLeft()] = 1;
        if (isBesideLand(draft.map(), pos))
            shore.push_back(pos);
    }
    const auto take = [&](CellPos pos) {
        return area.contains(pos) && std::exchange(waiting[pos - area.topLeft()], 0) != 0;
    };
    while (!shore.empty()) {
        const CellPos pos = shore.back();
        shore.pop_back();
        if (take(pos) && paintCell(draft, ground, pos))
            for (const CellPos side : kSides)
                shore.push_back(pos + side);
    }
    for (const CellPos pos : cells)
        if (take(pos))
            draft.skip(CellRect::square(pos),
                       [] { return Tr::tr("Water can only be reclaimed next to land."); });
}

} // namespace

QString offTheMap() {
    return Tr::tr("That is beyond the edge of the map.");
}

bool placeBuilding(Draft& draft, const Tool& wanted, CellPos topLeft) {
    const Tool* tool = draft.findTool(wanted, CellRect::square(topLeft));
    if (!tool)
        return false;
    const Map& map = draft.map();
    const CellRect lot = CellRect::square(topLeft, sideOf(tool->cover));
    for (const CellPos pos : lot) {
        if (!map.contains(pos) || !canBuildOn(map[pos])) {
            draft.skip(lot, [&] { return map.contains(pos) ? inTheWay(map, pos) : offTheMap(); });
            return false;
        }
    }
    for (const CellPos pos : lot)
        draft.set(pos, Cell::building(clearForBuilding(draft, pos), tool->cover, pos - topLeft));
    draft.charge(tool->price);
    return true;
}

void layNetwork(Draft& draft, Network network, std::span<const CellPos> path) {
    const Tool* tool = path.empty() ? nullptr : draft.findTool(toolOf(network), CellRect::square(path[0]));
    if (!tool)
        return;
    const auto lay = [&](std::size_t i) {
        return layCell(draft, *tool, network, path[i], sidesOfPath(path, i));
    };
    // There and back again, because a bridge may find its shore at the far end.
    for (std::size_t i = 0; i < path.size(); ++i)
        lay(i);
    for (std::size_t i = path.size(); i-- > 0;)
        if (!lay(i))
            draft.skip(CellRect::square(path[i]), [&] { return whyNoNetwork(draft.map(), path[i]); });
}

bool bulldoze(Draft& draft, CellPos pos) {
    const Map& map = draft.map();
    if (!map.contains(pos)) {
        draft.skip(CellRect::square(pos), offTheMap);
        return false;
    }
    const Cell cell = map[pos];
    if (isHazard(cell.cover) && !draft.isFree()) {
        draft.skip(CellRect::square(pos),
                   [&] { return Tr::tr("This cannot be bulldozed: %1.").arg(nameOf(cell, map.kinds())); });
        return false;
    }
    if (cell == Cell{clearedGround(cell)})
        return true;
    const CellPos anchor = anchorOf(pos, cell);
    for (const CellPos part : footprintOf(pos, cell)) {
        if (part == pos || map.belongsTo(part, anchor)) {
            draft.set(part, Cell{clearedGround(map[part])});
            draft.chargeClearing();
        }
    }
    return true;
}

void paintGround(Draft& draft, Ground ground, std::span<const CellPos> cells) {
    if (cells.empty() || !draft.findTool(toolOf(ground), CellRect::square(cells[0])))
        return;
    std::vector<CellPos> sea;
    for (const CellPos pos : cells) {
        if (!draft.map().contains(pos))
            continue;
        if (!draft.isFree() && ground != Ground::Water && draft.map()[pos].isWater())
            sea.push_back(pos);
        else
            paintCell(draft, ground, pos);
    }
    reclaim(draft, ground, sea);
}

int sidesOfPath(std::span<const CellPos> path, std::size_t index) {
    int sides = 0;
    for (int side = 0; side < 4; ++side) {
        const CellPos next = path[index] + kSides[side];
        if ((index > 0 && path[index - 1] == next) || (index + 1 < path.size() && path[index + 1] == next))
            sides |= 1 << side;
    }
    return sides;
}

std::vector<CellPos> elbowPath(CellPos from, CellPos to, Axis first) {
    std::vector<CellPos> path{from};
    for (const Axis axis : {first, across(first)}) {
        const auto coordinate = axis == Axis::EastWest ? &CellPos::x : &CellPos::y;
        while (from.*coordinate != to.*coordinate) {
            from.*coordinate += from.*coordinate < to.*coordinate ? 1 : -1;
            path.push_back(from);
        }
    }
    return path;
}

} // namespace holm
