#include "core/edit/wiring.h"

#include "core/edit/construction.h"

namespace holm {
namespace {

bool carriesPower(Cell cell) {
    return cell.isBuilding() || cell.has(Network::Wire);
}

/// Whether a wire that leaves a lot by `side` can pass through `pos`.
bool takesWire(const Map& map, CellPos pos, int side) {
    if (!map.contains(pos))
        return false;
    const Cell cell = map[pos];
    if (cell.has(Network::Wire))
        return !cell.isBridge();
    if (cell.cover != Cover::Network)
        return (cell.cover == Cover::None || cell.cover == Cover::Rubble) && cell.ground != Ground::Rock;
    if (cell.isBridge() || cell.isCrossing())
        return false;
    const int links = map.links(pos, static_cast<Network>(cell.networks()));
    return links != 0 && (links & ~sidesOf(side % 2 == 0 ? Axis::EastWest : Axis::NorthSouth)) == 0;
}

} // namespace

CellRect flankOf(CellRect area, int side) {
    const std::array<CellRect, 4> flanks{{{area.x, area.y - 1, area.width, 1},
                                          {area.right(), area.y, 1, area.height},
                                          {area.x, area.bottom(), area.width, 1},
                                          {area.x - 1, area.y, 1, area.height}}};
    return flanks[side];
}

bool wireFrom(Draft& draft, CellRect lot, int side, int length) {
    const Map& map = draft.map();
    const CellRect flank = flankOf(lot, side);
    for (const CellPos start :
         {flank.centre(), flank.topLeft(), CellPos{flank.right() - 1, flank.bottom() - 1}}) {
        std::vector<CellPos> path{start};
        while (std::ssize(path) < length)
            path.push_back(path.back() + kSides[side]);
        // A wire that only waits for a neighbour is worth having on a street, and nowhere else.
        if ((length > 1 || map.cellOrSea(start).cover == Cover::Network) &&
            std::ranges::all_of(path, [&](CellPos pos) { return takesWire(map, pos, side); })) {
            layNetwork(draft, Network::Wire, path);
            return true;
        }
    }
    return false;
}

bool wireOverStreet(Draft& draft, CellRect lot, int side) {
    const Map& map = draft.map();
    std::optional<CellPos> best;
    for (const CellPos pos : flankOf(lot, side)) {
        if (map.cellOrSea(pos).cover != Cover::Network || !takesWire(map, pos, side) ||
            !carriesPower(map.cellOrSea(pos + kSides[side])))
            continue;
        if (map[pos].has(Network::Wire))
            return true;
        best = best.value_or(pos);
    }
    if (best)
        layNetwork(draft, Network::Wire, std::span(&*best, 1));
    return best.has_value();
}

void plugIn(Draft& draft, CellRect lot) {
    for (int side = 0; side < 4; ++side)
        for (const CellPos pos : flankOf(lot, side))
            if (carriesPower(draft.map().cellOrSea(pos)))
                return;
    for (int side = 0; side < 4; ++side)
        if (wireOverStreet(draft, lot, side))
            return;
}

} // namespace holm
