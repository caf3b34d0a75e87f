#include "core/edit/draft.h"

#include "core/base/text.h"

namespace holm {

std::optional<ToolSpec> Draft::offer(Tool tool, CellRect area) {
    const Simulation& rules = city_->simulation();
    if (tools_.empty())
        tools_ = rules.tools(city_->mode);
    if (const auto spec = std::ranges::find(tools_, tool, &ToolSpec::tool); spec != tools_.end())
        return *spec;
    skip(area, [&] {
        const bool inEditMode = std::ranges::count(rules.tools(Mode::Edit), tool, &ToolSpec::tool) > 0;
        return (inEditMode ? Tr::tr("“%1” is only available in Edit mode.")
                           : Tr::tr("This game has no “%1” tool."))
            .arg(nameOf(tool));
    });
    return {};
}

void Draft::set(CellPos pos, Cell cell) {
    if (map_[pos] == cell)
        return;
    map_.set(pos, cell);
    if (!touched_.contains(pos))
        touched_ = touched_.united(CellRect::square(pos));
}

void Draft::restart() {
    cost_ = 0;
    touched_ = {};
    skipped_.clear();
    skipReason_.clear();
}

ChangeSet Draft::changes() const {
    ChangeSet changes{.cost = cost_};
    city_->map.forEachDifference(map_, touched_, [&](CellPos pos, Cell before, Cell after) {
        changes.cells.push_back({pos, before, after});
    });
    changes.refusal =
        changes.cells.empty() ? skipReason_ : city_->simulation().whyUnaffordable(*city_, changes);
    return changes;
}

} // namespace holm
