#include "core/map/invariants.h"

#include "core/base/text.h"

namespace holm {
namespace {

bool isKnown(Cell cell, BuildingKinds kinds) {
    const int row = rowOf(cell.cover);
    return static_cast<int>(cell.ground) < kGroundCount &&
           (cell.isBuilding() ? row < std::ssize(kinds) && kinds[row].side == sideOf(cell.cover)
                              : row < kCommonCoverCount);
}

bool standsOnFirmGround(Cell cell) {
    return cell.cover == Cover::None || cell.isBridge() || Cell{cell.ground}.isBare();
}

bool isPossibleNetwork(Cell cell) {
    Cell rebuilt{cell.ground};
    for (const Network network : kNetworks) {
        if (!cell.has(network))
            continue;
        if (rebuilt.isBridge() || rebuilt.isCrossing())
            return false;
        rebuilt = rebuilt.cover == Cover::None ? Cell::network(cell.ground, network, cell.axisOf(network))
                                               : rebuilt.crossedBy(network, cell.axisOf(network));
    }
    return rebuilt == cell;
}

bool isPossibleLevel(const Map& map, Cell cell) {
    if (cell.growth == 0)
        return true;
    const std::uint64_t levels = cell.isAnchor() ? map.kindOf(cell.cover).levels : 0;
    return levels != 0 && ((levels | 1) >> cell.level() & 1) != 0;
}

bool hasItsAnchor(const Map& map, CellPos pos, Cell cell) {
    const Cell anchor = map.cellOrSea(anchorOf(pos, cell));
    return CellRect::square({}, sideOf(cell.cover)).contains(cell.part()) && anchor.cover == cell.cover &&
           anchor.isAnchor();
}

QString faultAt(const Map& map, CellPos pos) {
    const Cell cell = map[pos];
    if (!isKnown(cell, map.kinds()) ||
        (cell.cover != Cover::Network && !cell.isBuilding() && cell.shape != 0))
        return Tr::tr("Cell %1, %2 holds something unknown.");
    if (!standsOnFirmGround(cell))
        return Tr::tr("Cell %1, %2 holds something that its ground cannot carry.");
    if (cell.cover == Cover::Network && !isPossibleNetwork(cell))
        return Tr::tr("Cell %1, %2 holds an impossible mix of networks.");
    if (!isPossibleLevel(map, cell))
        return Tr::tr("Cell %1, %2 has an impossible level.");
    if (cell.isBuilding() && !hasItsAnchor(map, pos, cell))
        return Tr::tr("Cell %1, %2 is part of a building that is not there.");
    return {};
}

} // namespace

QString firstFault(const Map& map) {
    for (const CellPos pos : map.bounds())
        if (const QString fault = faultAt(map, pos); !fault.isNull())
            return fault.arg(pos.x).arg(pos.y);
    return {};
}

} // namespace holm
