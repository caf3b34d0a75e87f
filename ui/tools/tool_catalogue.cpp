#include "ui/tools/tool_catalogue.h"

#include "core/base/text.h"
#include "ui/render/icons.h"

namespace holm::ui {
namespace {

struct Entry {
    ToolId id;
    ToolGroup group;
    const char* shortcut;
};

using enum ToolGroup;

constexpr std::array<Entry, kToolCount + kUtilityCount> kEntries{{
    {Utility::Inspect, Pointers, "V"},    {Utility::Select, Pointers, "S"},
    {Utility::Eyedropper, Pointers, "M"}, {Tool::Bulldoze, Pointers, "B"},
    {Tool::Residential, Zones, "R"},      {Tool::Commercial, Zones, "C"},
    {Tool::Industrial, Zones, "I"},       {Tool::Road, Networks, "D"},
    {Tool::Rail, Networks, "T"},          {Tool::Wire, Networks, "W"},
    {Tool::Plant, Buildings, "E"},        {Tool::Coal, Buildings, "G"},
    {Tool::Nuclear, Buildings, "N"},      {Tool::Park, Buildings, "K"},
    {Tool::Police, Buildings, "L"},       {Tool::Fire, Buildings, "F"},
    {Tool::Fountain, Buildings, "O"},     {Tool::Stadium, Buildings, "U"},
    {Tool::Seaport, Buildings, "H"},      {Tool::Airport, Buildings, "A"},
    {Tool::Water, Land, "Shift+W"},       {Tool::Grass, Land, "Shift+G"},
    {Tool::Forest, Land, "Shift+F"},      {Tool::Sand, Land, "Shift+S"},
    {Tool::Marsh, Land, "Shift+M"},       {Tool::Rock, Land, "Shift+K"},
    {Utility::River, Land, "Shift+V"},    {Utility::Grow, Land, "Shift+N"},
    {Utility::Smooth, Land, "Shift+H"},   {Utility::Paste, Hidden, ""},
}};

const Entry& entryOf(ToolId id) {
    return *std::ranges::find(kEntries, id, &Entry::id);
}

struct Words {
    QString name;
    QString purpose;
};

Words wordsOf(Utility utility) {
    switch (utility) {
    case Utility::Inspect:
        return {Tr::tr("Inspect"), Tr::tr("Click anything to see how it is doing, and why.")};
    case Utility::Select: return {Tr::tr("Select"), Tr::tr("Drag over a district to copy it.")};
    case Utility::Eyedropper:
        return {Tr::tr("Pick"), Tr::tr("Click anything to take the tool that makes it.")};
    case Utility::Paste: return {Tr::tr("Paste"), Tr::tr("Click to build what you copied.")};
    case Utility::River: return {Tr::tr("River"), Tr::tr("Drag a rough course, and a river winds along it.")};
    case Utility::Grow:
        return {Tr::tr("Grow"), Tr::tr("Spreads the ground that you start on into its neighbours.")};
    case Utility::Smooth:
        return {Tr::tr("Smooth"), Tr::tr("Rounds off coasts and edges, and removes specks.")};
    }
    return {};
}

} // namespace

std::vector<ToolId> allTools() {
    std::vector<ToolId> ids;
    std::ranges::transform(kEntries, std::back_inserter(ids), &Entry::id);
    return ids;
}

std::vector<ToolOffer> offeredTools(const City& city) {
    const std::vector<ToolSpec> specs = city.simulation().tools(city.mode);
    const bool isFree = city.mode == Mode::Edit;
    std::vector<ToolOffer> offers;
    for (const Entry& entry : kEntries) {
        if (const Utility* utility = std::get_if<Utility>(&entry.id)) {
            if (entry.group != Land || isFree)
                offers.push_back({entry.id, render::icon(keyOf(entry.id)), {}, wordsOf(*utility).purpose});
        } else if (const auto spec = std::ranges::find(specs, std::get<Tool>(entry.id), &ToolSpec::tool);
                   spec != specs.end()) {
            offers.push_back({entry.id, render::toolIcon(*spec),
                              isFree ? QString() : city.rules().moneyText(spec->price), spec->purpose,
                              isZone(spec->cover)});
        }
    }
    return offers;
}

QString nameOf(ToolId id) {
    const Tool* tool = std::get_if<Tool>(&id);
    return tool ? holm::nameOf(*tool) : wordsOf(std::get<Utility>(id)).name;
}

QString keyOf(ToolId id) {
    static constexpr std::array<const char*, kUtilityCount> kKeys{"inspect", "select", "eyedropper", "paste",
                                                                  "river",   "grow",   "smooth"};
    const Tool* tool = std::get_if<Tool>(&id);
    return tool ? holm::keyOf(*tool) : QString::fromLatin1(kKeys[static_cast<int>(std::get<Utility>(id))]);
}

QString shortcutOf(ToolId id) {
    return QString::fromLatin1(entryOf(id).shortcut);
}

ToolGroup groupOf(ToolId id) {
    return entryOf(id).group;
}

std::unique_ptr<MapTool> makeTool(ToolState& state, ViewState& view, const City& city) {
    const ToolId id = state.tool();
    if (const Utility* utility = std::get_if<Utility>(&id))
        return groupOf(id) == Land ? makeTerrainTool(*utility, state)
                                   : makePointerTool(*utility, state, view);
    const Tool tool = std::get<Tool>(id);
    if (const auto ground = groundOf(tool))
        return makeGroundTool(*ground, state);
    const std::vector<ToolSpec> specs = city.simulation().tools(city.mode);
    const auto spec = std::ranges::find(specs, tool, &ToolSpec::tool);
    return spec != specs.end() ? makeBuildingTool(*spec, state)
                               : makePointerTool(Utility::Inspect, state, view);
}

} // namespace holm::ui
