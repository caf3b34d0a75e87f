#pragma once

#include "core/map/building_kind.h"

#include <optional>
#include <vector>

namespace holm {

/// A row of a rule set's table of tools. One with no cover and no ground is the bulldozer.
struct Tool {
    /// As in scripts.
    const char* key = "";
    Text name;
    ToolGroup group = ToolGroup::Buildings;
    const char* shortcut = "";
    /// What it builds, lays or paints.
    Cover cover = Cover::None;
    std::optional<Network> network;
    std::optional<Ground> ground;

    /// For a ground, the usual price: Simulation::landPrice() has the exact one.
    Money price = 0;
    Money bridgePrice = 0;
    /// What it is for, in a sentence, and the figure for a %1 in that.
    Text purpose;
    int figure = 0;
    bool isEditOnly = false;

    QString purposeText() const;
    bool isBulldozer() const { return cover == Cover::None && !ground; }
};

// The tools that any rule set may have, at its own prices.

Tool toolOf(Network network, Money price = 0, Money bridgePrice = 0, Text purpose = {});
/// Without a price it is for Edit mode only.
Tool toolOf(Ground ground, std::optional<Money> price = {}, Text purpose = {});
/// A park or a fountain.
Tool toolOf(Cover ornament, Money price, Text purpose);
Tool bulldozer(Money price = 0, Text purpose = {});
/// One for each kind that the player builds.
std::vector<Tool> toolsOf(BuildingKinds kinds);

} // namespace holm
