#include "core/map/invariants.h"

#include "core/base/text.h"

namespace holm {
namespace {

bool isKnown(Cell cell) {
    return static_cast<int>(cell.ground) < kGroundCount && static_cast<int>(cell.cover) < kCoverCount;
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

bool isPossibleLevel(Cell cell) {
    if (!cell.isAnchor() || !isZone(cell.cover))
        return cell.growth == 0;
    return cell.level() <= topLevel(cell.cover) &&
           (cell.level() <= kMostHouses || cell.level() % kResidentialStep == 0);
}

bool hasItsAnchor(const Map& map, CellPos pos, Cell cell) {
    const Cell anchor = map.cellOrSea(anchorOf(pos, cell));
    return CellRect::square({}, sideOf(cell.cover)).contains(cell.part()) && anchor.cover == cell.cover &&
           anchor.isAnchor();
}

QString faultAt(const Map& map, CellPos pos) {
    const Cell cell = map[pos];
    if (!isKnown(cell) || (cell.cover != Cover::Network && !cell.isBuilding() && cell.shape != 0))
        return Tr::tr("Cell %1, %2 holds something unknown.");
    if (!standsOnFirmGround(cell))
        return Tr::tr("Cell %1, %2 holds something that its ground cannot carry.");
    if (cell.cover == Cover::Network && !isPossibleNetwork(cell))
        return Tr::tr("Cell %1, %2 holds an impossible mix of networks.");
    if (!isPossibleLevel(cell))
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
