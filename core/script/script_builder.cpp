#include "core/script/script_builder.h"

#include "core/base/error.h"
#include "core/script/edit_lines.h"

#include <utility>

namespace holm {

ScriptBuilder::Skips ScriptBuilder::build(const ScriptLine& line) {
    Draft& draft = drawn(line);
    Skips skips;
    if (!draft.skipped().empty())
        skips = {static_cast<int>(draft.skipped().size()), draft.skipped().front(), draft.skipReason()};
    pay(draft, line);
    return skips;
}

void ScriptBuilder::tryToBuild(const ScriptLine& line) {
    // A draft of its own, which can be thrown away with what was not paid for.
    finish();
    Draft& draft = drawn(line);
    try {
        pay(draft, line);
    } catch (const Error&) {
        draft_.reset();
    }
}

Draft& ScriptBuilder::drawn(const ScriptLine& line) {
    Draft& draft = draft_ ? *draft_ : draft_.emplace(city_);
    draft.restart();
    draw(draft, line);
    return draft;
}

void ScriptBuilder::pay(Draft& draft, const ScriptLine& line) {
    if (draft.touched().isEmpty() && draft.skipped().empty())
        return;
    if (!city_.simulation().queuesChanges(city_)) {
        applyChanges(city_, {.cost = draft.cost(),
                             .refusal = draft.touched().isEmpty() ? draft.skipReason() : QString()});
        paid_ = paid_.united(draft.touched());
        return;
    }
    const ChangeSet changes = draft.changes();
    draft_.reset();
    applyChanges(city_, changes);
    // A tool's own line waits until it is built. The mouse's lines only give the order, as the mouse does.
    while (findAnyTool(line.command()) != nullptr && city_.canAdvance() &&
           !city_.simulation().queued(city_).empty())
        city_.advance();
}

void ScriptBuilder::finish() {
    if (!draft_)
        return;
    ChangeSet changes;
    city_.map.forEachDifference(draft_->map(), std::exchange(paid_, {}),
                                [&](CellPos pos, Cell before, Cell after) {
                                    changes.cells.push_back({pos, before, after});
                                });
    draft_.reset();
    if (!changes.cells.empty())
        applyChanges(city_, changes);
}

} // namespace holm
