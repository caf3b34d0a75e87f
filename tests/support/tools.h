#pragma once

#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"

namespace holm::test {

/// A draft takes its own rules' tool of the same key, so this serves under any.
inline const Tool& toolOf(const char* key) {
    const Tool* tool = classic::ruleSet().findTool(key);
    return tool != nullptr ? *tool : *town::ruleSet().findTool(key);
}

/// One of the city's tools at random. Half the time it is a zone or a network, which are wanted most.
inline const Tool& anyTool(const City& city, Random& random) {
    const bool isBasic = random.oneIn(2);
    std::vector<const Tool*> tools;
    for (const Tool& tool : city.rules().tools)
        if (city.simulation().offers(tool, city.mode) &&
            (!isBasic || tool.group == ToolGroup::Zones || tool.network))
            tools.push_back(&tool);
    return *tools[random.below(static_cast<int>(tools.size()))];
}

inline QString keyOf(const Tool& tool) {
    return QString::fromLatin1(tool.key);
}

inline QString keyOf(const Overlay& overlay) {
    return QString::fromLatin1(overlay.key);
}

} // namespace holm::test
