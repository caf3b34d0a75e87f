#pragma once

// Every tool that the window knows: what it is called, how it is reached, and when it is offered.

#include "ui/tools/map_tool.h"

#include <QIcon>

namespace holm::ui {

/// The parts of the tool box, from the top.
enum class ToolGroup : std::uint8_t { Pointers, Zones, Networks, Buildings, Land, Hidden };

/// A tool as the open city offers it.
struct ToolOffer {
    ToolId id;
    QIcon icon;
    /// Empty if it is free.
    QString price;
    QString purpose;
    bool takesStreets = false;
};

/// In the order of the tool box.
std::vector<ToolId> allTools();
std::vector<ToolOffer> offeredTools(const City& city);

QString nameOf(ToolId id);
QString keyOf(ToolId id);
QString shortcutOf(ToolId id);
ToolGroup groupOf(ToolId id);

/// The tool that `state` has in hand.
std::unique_ptr<MapTool> makeTool(ToolState& state, ViewState& view, const City& city);

} // namespace holm::ui
