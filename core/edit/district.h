#pragma once

#include "core/edit/draft.h"

namespace holm {

/// The lots of a dragged rectangle. The first is centred where the drag began, and there are as
/// many more as it takes to reach where it is now.
struct District {
    /// With streets, a block has this many lots. Two rows, so that each lot is on a street.
    static constexpr MapSize kBlock{4, 2};

    District(int side, CellPos from, CellPos to, bool hasStreets);

    int side;
    bool hasStreets;
    /// The left edges and the top edges of the lots, rising.
    std::vector<int> columns;
    std::vector<int> rows;

    MapSize lots() const { return {static_cast<int>(columns.size()), static_cast<int>(rows.size())}; }
    /// The cells of the lot in this column and row.
    CellRect lot(CellPos index) const { return CellRect::square({columns[index.x], rows[index.y]}, side); }
    /// With its streets.
    CellRect bounds() const;
};

/// How far to move a drag, so that its district shares the streets that it starts near. Two streets
/// side by side would waste land, and no wire could cross them.
CellPos shiftToShareStreets(const Map& map, int side, CellPos from, CellPos to);

/// Builds on each lot that is free. With streets, every zone gets a road, and wires cross the
/// streets so that power which reaches any side of the district reaches all of it.
void buildDistrict(Draft& draft, const Tool& tool, const District& district);

} // namespace holm
