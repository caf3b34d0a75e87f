#include "ui/tools/tool_catalogue.h"

#include "core/rules/rule_sets.h"
#include "ui/render/icons.h"

namespace holm::ui {
namespace {

/// In the order of Utility.
constexpr auto kUtilities = std::to_array<Tool>({
    {.key = "inspect",
     .name = Tr::mark("Inspect"),
     .group = ToolGroup::Pointers,
     .shortcut = "V",
     .purpose = Tr::mark("Click anything to see how it is doing, and why.")},
    {.key = "select",
     .name = Tr::mark("Select"),
     .group = ToolGroup::Pointers,
     .shortcut = "S",
     .purpose = Tr::mark("Drag over a district to copy it.")},
    {.key = "eyedropper",
     .name = Tr::mark("Pick"),
     .group = ToolGroup::Pointers,
     .shortcut = "M",
     .purpose = Tr::mark("Click anything to take the tool that makes it.")},
    {.key = "paste",
     .name = Tr::mark("Paste"),
     .group = ToolGroup::Hidden,
     .purpose = Tr::mark("Click to build what you copied.")},
    {.key = "river",
     .name = Tr::mark("River"),
     .group = ToolGroup::Land,
     .shortcut = "Shift+V",
     .purpose = Tr::mark("Drag a rough course, and a river winds along it."),
     .isEditOnly = true},
    {.key = "grow",
     .name = Tr::mark("Grow"),
     .group = ToolGroup::Land,
     .shortcut = "Shift+N",
     .purpose = Tr::mark("Spreads the ground that you start on into its neighbours."),
     .isEditOnly = true},
    {.key = "smooth",
     .name = Tr::mark("Smooth"),
     .group = ToolGroup::Land,
     .shortcut = "Shift+H",
     .purpose = Tr::mark("Rounds off coasts and edges, and removes specks."),
     .isEditOnly = true},
});

ToolEntry entryOf(ToolId id, const Tool& tool, QIcon icon) {
    return {std::move(id),     QString::fromLatin1(tool.key),      tool.name.text(),
            tool.group,        QString::fromLatin1(tool.shortcut), std::move(icon),
            tool.purposeText()};
}

ToolEntry entryOf(const Tool& tool, const RuleSet& rules) {
    ToolEntry entry = entryOf(QString::fromLatin1(tool.key), tool, render::toolIcon(tool, rules.buildings));
    entry.takesStreets = isBuilding(tool.cover) && rules.buildings[rowOf(tool.cover)].isZone();
    return entry;
}

/// Puts the window's own pointers before the rules' tools, and its land tools after them.
std::vector<ToolEntry> withUtilities(std::vector<ToolEntry> entries, Mode mode) {
    // The land tools paint with the rules' grounds.
    const bool shapesLand =
        mode == Mode::Edit && std::ranges::count(entries, ToolGroup::Land, &ToolEntry::group) > 0;
    for (int pointers = 0, index = 0; const Tool& tool : kUtilities) {
        const auto utility = static_cast<Utility>(index++);
        if (shapesLand || !tool.isEditOnly)
            entries.insert(tool.group == ToolGroup::Pointers ? entries.begin() + pointers++ : entries.end(),
                           entryOf(utility, tool, render::icon(QString::fromLatin1(tool.key))));
    }
    std::stable_sort(entries.begin(), entries.end(),
                     [](const ToolEntry& a, const ToolEntry& b) { return a.group < b.group; });
    return entries;
}

} // namespace

std::vector<ToolEntry> allTools() {
    std::vector<ToolEntry> entries;
    for (const RuleSet* rules : ruleSets())
        for (const Tool& tool : rules->tools)
            if (std::ranges::count(entries, QString::fromLatin1(tool.key), &ToolEntry::key) == 0)
                entries.push_back(entryOf(tool, *rules));
    return withUtilities(std::move(entries), Mode::Edit);
}

std::vector<ToolEntry> offeredTools(const City& city) {
    std::vector<ToolEntry> entries;
    for (const Tool& tool : city.rules().tools) {
        if (!city.simulation().offers(tool, city.mode))
            continue;
        entries.push_back(entryOf(tool, city.rules()));
        if (city.mode == Mode::Play)
            entries.back().price = city.rules().moneyText(tool.price);
    }
    return withUtilities(std::move(entries), city.mode);
}

QString nameOf(const ToolId& id, const RuleSet& rules) {
    const Utility* utility = std::get_if<Utility>(&id);
    const Tool* tool =
        utility ? &kUtilities.at(static_cast<int>(*utility)) : rules.findTool(std::get<QString>(id));
    return tool ? tool->name.text() : QString();
}

std::unique_ptr<MapTool> makeTool(ToolState& state, ViewState& view, const City& city) {
    if (const Utility* utility = std::get_if<Utility>(&state.tool()))
        return *utility >= Utility::River ? makeTerrainTool(*utility, state)
                                          : makePointerTool(*utility, state, view);
    const Tool* tool = city.rules().findTool(std::get<QString>(state.tool()));
    if (!tool)
        return makePointerTool(Utility::Inspect, state, view);
    return tool->ground ? makeGroundTool(*tool, state) : makeBuildingTool(*tool, state);
}

} // namespace holm::ui
