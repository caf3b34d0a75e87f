#pragma once

// Every tool that the window knows: what it is called, how it is reached, and when it is offered.

#include "ui/tools/map_tool.h"

#include <QIcon>

namespace holm::ui {

/// A tool as the tool box and the menu show it.
struct ToolEntry {
    ToolId id;
    QString key;
    QString name;
    ToolGroup group = ToolGroup::Hidden;
    QString shortcut;
    QIcon icon;
    QString purpose;
    /// Empty if it is free.
    QString price;
    bool takesStreets = false;
};

/// Those of all rule sets, each key once. Both lists are in the order of the tool box.
std::vector<ToolEntry> allTools();
std::vector<ToolEntry> offeredTools(const City& city);

QString nameOf(const ToolId& id, const RuleSet& rules);

/// The tool that `state` has in hand.
std::unique_ptr<MapTool> makeTool(ToolState& state, ViewState& view, const City& city);

} // namespace holm::ui
