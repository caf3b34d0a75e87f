#include "core/edit/draft.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace holm {

Draft::Draft(const City& city) : city_(&city), map_(city.map) {
    if (const Tool* tool = city.rules().findTool(bulldozer().key))
        clearingPrice_ = tool->price;
}

const Tool* Draft::findTool(const Tool& wanted, CellRect area) {
    const Tool* tool = city_->rules().findTool(QLatin1StringView(wanted.key));
    if (tool != nullptr && city_->simulation().offers(*tool, city_->mode))
        return tool;
    skip(area, [&] {
        return (tool != nullptr ? Tr::tr("“%1” is only available in Edit mode.")
                                : Tr::tr("This game has no “%1” tool."))
            .arg(wanted.name.text());
    });
    return nullptr;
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

void applyChanges(City& city, const ChangeSet& changes) {
    if (changes.isRefused())
        throw Error(changes.refusal);
    city.simulation().apply(city, changes);
}

} // namespace holm
