#pragma once

#include "core/edit/draft.h"

namespace holm {

/// Carries out a run of a script's tool lines. Copying a large map, or telling its rules of a new
/// building, takes longer than most lines do. So the lines share one draft and are paid for one by
/// one, and the city gets all their cells at the end.
class ScriptBuilder {
public:
    struct Stroke {
        Tool tool;
        CellPos from;
        CellPos to;
    };

    /// The lots or cells that a stroke had to leave out: how many, and one of them with its reason.
    struct Skips {
        int count = 0;
        CellRect example;
        QString reason;
    };

    explicit ScriptBuilder(City& city) : city_(city) {}

    /// Throws Error if it is refused.
    Skips build(Stroke stroke);
    /// Does nothing if it is refused.
    void tryToBuild(Stroke stroke);
    /// To be called before anything else reads or changes the city.
    void finish();

private:
    City& city_;
    std::optional<Draft> draft_;
    /// Holds every cell that is paid for and not yet in the city.
    CellRect paid_;
};

} // namespace holm
