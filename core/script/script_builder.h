#pragma once

#include "core/edit/draft.h"
#include "core/model/script_line.h"

namespace holm {

/// Carries out a run of a script's edits. Copying a large map, or telling its rules of a new
/// building, takes longer than most lines do. So the lines share one draft and are paid for one by
/// one, and the city gets all their cells at the end.
class ScriptBuilder {
public:
    /// The lots or cells that a line had to leave out: how many, and one of them with its reason.
    struct Skips {
        int count = 0;
        CellRect example;
        QString reason;
    };

    explicit ScriptBuilder(City& city) : city_(city) {}

    /// Throws Error if it is refused.
    Skips build(const ScriptLine& line);
    /// Does nothing if it is refused, but throws Error if it is wrong.
    void tryToBuild(const ScriptLine& line);
    /// To be called before anything else reads or changes the city.
    void finish();

private:
    Draft& drawn(const ScriptLine& line);
    void pay(Draft& draft, const ScriptLine& line);

    City& city_;
    std::optional<Draft> draft_;
    /// Holds every cell that is paid for and not yet in the city.
    CellRect paid_;
};

} // namespace holm
