#pragma once

#include "core/base/units.h"
#include "core/map/cell.h"

#include <QString>

#include <vector>

namespace holm {

struct CellChange {
    CellPos pos;
    Cell before;
    Cell after;
};

/// One gesture, worked out but not yet done. The preview shows it, and the same one is applied.
struct ChangeSet {
    std::vector<CellChange> cells;
    Money cost = 0;
    /// Why it cannot be done; empty if it can.
    QString refusal;

    bool isEmpty() const { return cells.empty() && !isRefused(); }
    bool isRefused() const { return !refusal.isEmpty(); }
};

} // namespace holm
