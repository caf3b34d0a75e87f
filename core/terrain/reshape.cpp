#include "core/terrain/reshape.h"

#include "core/edit/construction.h"
#include "core/terrain/settings.h"

namespace holm::terrain {
namespace {

/// An imported building may already reach past the edge; that part is not the frame's doing.
bool isCut(const Map& map, CellPos pos, CellRect frame) {
    const CellRect footprint = footprintOf(pos, map[pos]).intersected(map.bounds());
    return footprint.intersected(frame) != footprint;
}

} // namespace

CellRect anchored(MapSize old, MapSize size, Anchor horizontal, Anchor vertical) {
    return {(old.width - size.width) * static_cast<int>(horizontal) / 2,
            (old.height - size.height) * static_cast<int>(vertical) / 2, size.width, size.height};
}

Map reframed(const Map& map, CellRect frame, Ground fill) {
    checkSize(frame.size());
    Map result = map.blank(frame.size(), fill);
    for (const CellPos pos : frame.intersected(map.bounds())) {
        const Cell cell = map[pos];
        result.set(pos - frame.topLeft(),
                   cell.isBuilding() && isCut(map, pos, frame) ? Cell{cell.ground} : cell);
    }
    return result;
}

Loss lossOutside(const Map& map, CellRect frame) {
    Loss loss;
    for (const CellPos pos : map.bounds()) {
        const Cell cell = map[pos];
        loss.buildings += cell.isAnchor() && isCut(map, pos, frame) ? 1 : 0;
        if (frame.contains(pos))
            continue;
        loss.land += cell.isWater() ? 0 : 1;
        loss.networkCells += cell.cover == Cover::Network ? 1 : 0;
    }
    return loss;
}

Map withTerrain(const City& city, const Grid<Ground>& terrain) {
    if (terrain.size() != city.map.size())
        return Map(terrain);
    Draft draft(city);
    for (const CellPos pos : terrain.bounds()) {
        if (terrain[pos] == city.map[pos].ground)
            continue;
        bulldoze(draft, pos);
        draft.set(pos, Cell{terrain[pos]});
    }
    return draft.map();
}

Loss builtLoss(const Map& before, const Map& after) {
    const Loss had = lossOutside(before, {});
    const Loss has = lossOutside(after, {});
    return {.buildings = had.buildings - has.buildings, .networkCells = had.networkCells - has.networkCells};
}

void clearBuilt(Draft& draft) {
    for (const CellPos pos : draft.map().bounds())
        if (draft.map()[pos].cover != Cover::None)
            bulldoze(draft, pos);
}

} // namespace holm::terrain
