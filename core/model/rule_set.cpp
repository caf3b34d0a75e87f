#include "core/model/rule_set.h"

namespace holm {
namespace {

template <typename Rows, typename Suits>
const auto* firstRow(const Rows& rows, Suits suits) {
    const auto found = std::ranges::find_if(rows, suits);
    return found == rows.end() ? nullptr : &*found;
}

} // namespace

const Tool* RuleSet::findTool(QAnyStringView key) const {
    return firstRow(tools, [&](const Tool& tool) { return key == QLatin1StringView(tool.key); });
}

const Overlay* RuleSet::findOverlay(QAnyStringView key) const {
    return firstRow(overlays, [&](const Overlay& overlay) { return key == QLatin1StringView(overlay.key); });
}

const Overlay* RuleSet::findOverlay(Overlay::Style style) const {
    return firstRow(overlays, [&](const Overlay& overlay) { return overlay.style == style; });
}

std::vector<Cover> RuleSet::allCovers() const {
    std::vector<Cover> all = covers;
    for (const BuildingKind& kind : buildings)
        all.push_back(coverOf(buildings, kind.key));
    return all;
}

} // namespace holm
