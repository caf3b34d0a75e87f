#pragma once

#include "ui/tools/tool_catalogue.h"

#include <QScrollArea>

#include <map>

class QGridLayout;

namespace holm::ui {

class ToolActions;
class ToolButton;
class Workspace;

/// The tools that the open city offers, as tiles, above the card of the one in hand.
class ToolBox : public QScrollArea {
public:
    ToolBox(Workspace& workspace, ToolState& state, const ToolActions& actions, QWidget& map);

private:
    void arrange();

    const ToolActions& actions_;
    QGridLayout* grid_;
    std::map<ToolId, ToolButton*> buttons_;
};

} // namespace holm::ui
