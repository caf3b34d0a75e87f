#include "core/script/script_builder.h"

#include "core/base/error.h"
#include "core/edit/command.h"
#include "core/edit/construction.h"
#include "core/rules/town/simulation.h"

#include <utility>

namespace holm {

ScriptBuilder::Skips ScriptBuilder::build(Stroke stroke) {
    Draft& draft = draft_ ? *draft_ : draft_.emplace(city_);
    draft.restart();
    useTool(draft, stroke.tool, stroke.from, stroke.to);
    Skips skips;
    if (!draft.skipped().empty())
        skips = {static_cast<int>(draft.skipped().size()), draft.skipped().front(), draft.skipReason()};
    else if (draft.touched().isEmpty())
        return skips;

    // In a town each build waits for its own tick, and is paid for then.
    if (city_.mode == Mode::Play && city_.simulationAs<town::TownSimulation>() != nullptr) {
        const Command order = commands::apply(draft.changes());
        draft_.reset();
        order.run(city_);
        while (city_.canAdvance() && !city_.simulation().queued(city_).empty())
            city_.advance();
        return skips;
    }
    const QString refusal = draft.touched().isEmpty() ? draft.skipReason() : QString();
    commands::apply(ChangeSet{.cost = draft.cost(), .refusal = refusal}).run(city_);
    paid_ = paid_.united(draft.touched());
    return skips;
}

void ScriptBuilder::tryToBuild(Stroke stroke) {
    // A draft of its own, which can be thrown away with what was not paid for.
    finish();
    try {
        build(stroke);
    } catch (const Error&) {
        draft_.reset();
    }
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
        commands::apply(std::move(changes)).run(city_);
}

} // namespace holm
