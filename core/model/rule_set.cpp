#include "core/model/rule_set.h"

#include "core/base/keys.h"

namespace holm {

const Tool* RuleSet::findTool(QAnyStringView key) const {
    return findRow(tools, key);
}

const Overlay* RuleSet::findOverlay(QAnyStringView key) const {
    return findRow(overlays, key);
}

const Overlay* RuleSet::findOverlay(Overlay::Style style) const {
    const auto found = std::ranges::find(overlays, style, &Overlay::style);
    return found == overlays.end() ? nullptr : &*found;
}

std::vector<Cover> RuleSet::allCovers() const {
    std::vector<Cover> all = covers;
    for (const BuildingKind& kind : buildings)
        all.push_back(coverOf(buildings, kind.key));
    return all;
}

} // namespace holm
