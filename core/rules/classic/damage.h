#pragma once

#include "core/model/city.h"
#include "core/rules/classic/disaster_kind.h"
#include "core/rules/classic/kinds.h"

namespace holm::classic {

constexpr bool isBurnable(Cell cell) {
    return cell.isBuilding() || cell.cover == Cover::Park || cell.ground == Ground::Forest ||
           (cell.cover == Cover::Network && !cell.isWater());
}

constexpr bool isFloodable(Cell cell) {
    return cell.isBare() || cell.cover == Cover::Rubble || isBurnable(cell);
}

CellPos randomCellIn(CellRect area, Random& random);

/// Gathers what one step of a disaster does to the map, to write it all at once. Cells beyond the
/// map are ignored, and of two things done to one cell the first counts.
class Damage {
public:
    explicit Damage(City& city) : city_(city) {}

    /// Replaces whatever is on a land cell. Woods and marsh are lost with it.
    void cover(CellPos pos, Cover cover);
    /// If it can burn. Industry and large buildings explode when their anchor catches.
    void ignite(CellPos pos);
    /// Five fires, on anything that burns and on open land.
    void explode(CellPos pos);
    /// Leaves rubble, or water where a bridge was.
    void wreck(CellPos pos);

    void commit();

private:
    City& city_;
    std::vector<CellChange> changes_;
};

/// Notes an earthquake or an explosion for the map to show.
void showShock(City& city, Disaster kind, CellPos pos);

} // namespace holm::classic
