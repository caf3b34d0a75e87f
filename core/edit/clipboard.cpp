#include "core/edit/clipboard.h"

#include "core/base/text.h"
#include "core/edit/construction.h"

namespace holm {
namespace {

/// Whether `pos` is the top-left cell of a building, or holds a park or a fountain.
bool startsLot(Cell cell) {
    return cell.isBuilding() ? cell.part() == CellPos{}
                             : cell.cover == Cover::Park || cell.cover == Cover::Fountain;
}

/// Whether the lot around `anchor` lies in `area`, with nothing new where its building is damaged.
bool canCopyLot(const Map& map, CellPos anchor, CellRect area, const Map& piece) {
    for (const CellPos pos : footprintOf(anchor, map[anchor])) {
        if (!area.contains(pos) || piece[pos - area.topLeft()].isBuilding())
            return false;
        const Cell cell = map[pos];
        const bool isGap = cell.isBare() || cell.cover == Cover::Rubble || isHazard(cell.cover);
        if (pos != anchor && !map.belongsTo(pos, anchor) && (!isGap || cell.isWater()))
            return false;
    }
    return true;
}

Cell withAxesSwapped(Cell cell) {
    Cell swapped{cell.ground};
    for (const Network network : kNetworks) {
        if (!cell.has(network))
            continue;
        const Axis axis = across(cell.axisOf(network));
        swapped = swapped.networks() == 0 ? Cell::network(cell.ground, network, axis)
                                          : swapped.crossedBy(network, axis);
    }
    return swapped;
}

void skipForeign(Draft& draft, CellRect area) {
    draft.skip(area, [] { return Tr::tr("That cannot be built in this game."); });
}

/// The tool for a cell of the piece, which may have been copied under other rules.
const Tool* toolFor(Cell cell, const Map& piece, const City& city) {
    const bool isForeign = cell.isBuilding() && piece.kinds().data() != city.map.kinds().data();
    return isForeign ? nullptr : toolThatMakes(cell, city);
}

void layRuns(Draft& draft, const Map& piece, CellPos topLeft, Network network) {
    for (const int side : {1, 2}) {
        const int onward = 1 << side;
        const int back = 1 << (side ^ 2);
        for (CellPos pos : piece.bounds()) {
            if (!piece[pos].has(network))
                continue;
            const int links = piece.links(pos, network);
            const bool isLone = links == 0 && side == 2;
            if (!isLone && (links & (onward | back)) != onward)
                continue;
            std::vector<CellPos> path{topLeft + pos};
            while ((piece.links(pos, network) & onward) != 0) {
                pos = pos + kSides[side];
                path.push_back(topLeft + pos);
            }
            layNetwork(draft, network, path);
        }
    }
}

void rebuild(Draft& draft, const Map& piece, CellPos topLeft) {
    for (const CellPos pos : piece.bounds()) {
        if (!startsLot(piece[pos]))
            continue;
        if (const Tool* tool = toolFor(piece[pos], piece, draft.city()))
            placeBuilding(draft, *tool, topLeft + pos);
        else
            skipForeign(draft, footprintOf(topLeft + pos, piece[pos]));
    }
    for (const Network network : kNetworks)
        layRuns(draft, piece, topLeft, network);
    if (draft.touched().isEmpty() && draft.skipped().empty())
        draft.skip({topLeft.x, topLeft.y, piece.width(), piece.height()}, [] {
            return Tr::tr("There is nothing new to build. Ground is only pasted in Edit mode.");
        });
}

void replace(Draft& draft, const Map& piece, CellPos topLeft) {
    const CellRect area =
        draft.map().bounds().intersected({topLeft.x, topLeft.y, piece.width(), piece.height()});
    for (const CellPos pos : area)
        if (draft.map()[pos].isBuilding())
            bulldoze(draft, pos);
    for (const CellPos pos : area) {
        Cell cell = piece[pos - topLeft];
        if (!toolThatMakes(Cell{cell.ground}, draft.city()))
            cell = Cell{cell.isWater() ? Ground::Water : Ground::Grass, cell.cover, cell.shape, cell.growth};
        const CellRect lot = footprintOf(pos, cell);
        const bool isKnown = cell.cover == Cover::None || toolFor(cell, piece, draft.city());
        if (!isKnown)
            skipForeign(draft, CellRect::square(pos));
        draft.set(pos, isKnown && area.intersected(lot) == lot ? cell : Cell{cell.ground});
    }
}

} // namespace

Map copyOf(const Map& map, CellRect area) {
    area = area.intersected(map.bounds());
    Map piece = map.blank(area.size());
    for (const CellPos pos : area)
        piece.set(pos - area.topLeft(), map[pos].cover == Cover::Network ? map[pos] : Cell{map[pos].ground});
    for (const CellPos anchor : area) {
        const Cell cell = map[anchor];
        if (!(cell.isBuilding() ? cell.isAnchor() : startsLot(cell)) || !canCopyLot(map, anchor, area, piece))
            continue;
        const CellRect lot = footprintOf(anchor, cell);
        for (const CellPos pos : lot)
            piece.set(pos - area.topLeft(), pos == anchor ? cell
                                                          : Cell::building(clearedGround(map[pos]),
                                                                           cell.cover, pos - lot.topLeft()));
    }
    return piece;
}

Map turned(const Map& piece, Turn turn) {
    const auto moved = [&](CellPos pos) -> CellPos {
        if (turn == Turn::RotateRight)
            return {piece.height() - 1 - pos.y, pos.x};
        return turn == Turn::FlipHorizontal ? CellPos{piece.width() - 1 - pos.x, pos.y}
                                            : CellPos{pos.x, piece.height() - 1 - pos.y};
    };
    Map result =
        piece.blank(turn == Turn::RotateRight ? MapSize{piece.height(), piece.width()} : piece.size());
    for (const CellPos pos : piece.bounds()) {
        Cell cell = piece[pos];
        if (cell.isBuilding()) {
            // A building moves, but keeps facing the same way.
            const CellRect lot = footprintOf(pos, cell);
            const CellRect newLot =
                CellRect::spanning(moved(lot.topLeft()), moved({lot.right() - 1, lot.bottom() - 1}));
            cell = Cell::building(cell.ground, cell.cover, moved(pos) - newLot.topLeft());
            if (cell.isAnchor())
                cell.growth = piece[anchorOf(pos, piece[pos])].growth;
        } else if (cell.cover == Cover::Network && turn == Turn::RotateRight) {
            cell = withAxesSwapped(cell);
        }
        result.set(moved(pos), cell);
    }
    return result;
}

void paste(Draft& draft, const Map& piece, CellPos topLeft) {
    (draft.isFree() ? replace : rebuild)(draft, piece, topLeft);
}

const Tool* toolThatMakes(Cell cell, const City& city) {
    for (const Tool& tool : city.rules().tools) {
        const bool makesIt = cell.cover == Cover::None ? tool.ground == cell.ground
                             : tool.network            ? cell.has(*tool.network)
                                                       : tool.cover == builtAs(cell.cover, city.map.kinds());
        if (makesIt && city.simulation().offers(tool, city.mode))
            return &tool;
    }
    return nullptr;
}

} // namespace holm
