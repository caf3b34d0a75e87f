#include "core/model/tool.h"

#include "core/map/names.h"

namespace holm {

QString Tool::purposeText() const {
    return figure > 0 ? purpose.text().arg(numberText(figure)) : purpose.text();
}

Tool toolOf(Network network, Money price, Money bridgePrice, Text purpose) {
    const auto [key, name] = namingOf(network);
    const char* const shortcut = network == Network::Road ? "D" : network == Network::Rail ? "T" : "W";
    return {key, name,  ToolGroup::Networks, shortcut, Cover::Network, network,
            {},  price, bridgePrice,         purpose};
}

Tool toolOf(Ground ground, std::optional<Money> price, Text purpose) {
    constexpr std::array kShortcuts{"Shift+W", "Shift+G", "Shift+S", "Shift+F", "Shift+M", "Shift+K"};
    const auto [key, name] = namingOf(ground);
    return {.key = key,
            .name = name,
            .group = ToolGroup::Land,
            .shortcut = kShortcuts.at(static_cast<int>(ground)),
            .ground = ground,
            .price = price.value_or(0),
            .purpose = purpose,
            .isEditOnly = !price};
}

Tool toolOf(Cover ornament, Money price, Text purpose) {
    const auto [key, name] = namingOf(ornament, {});
    return {.key = key,
            .name = name,
            .shortcut = ornament == Cover::Park ? "K" : "O",
            .cover = ornament,
            .price = price,
            .purpose = purpose};
}

Tool bulldozer(Money price, Text purpose) {
    return {.key = "bulldoze",
            .name = Tr::mark("Bulldozer"),
            .group = ToolGroup::Pointers,
            .shortcut = "B",
            .price = price,
            .purpose = purpose};
}

std::vector<Tool> toolsOf(BuildingKinds kinds) {
    std::vector<Tool> tools;
    for (const BuildingKind& kind : kinds)
        if (kind.growsFrom == nullptr)
            tools.push_back({.key = kind.key,
                             .name = kind.name,
                             .group = kind.group,
                             .shortcut = kind.shortcut,
                             .cover = coverOf(kinds, kind.key),
                             .price = kind.price,
                             .purpose = kind.purpose,
                             .figure = kind.figure});
    return tools;
}

} // namespace holm
