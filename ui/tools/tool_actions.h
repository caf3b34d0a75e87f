#pragma once

#include "ui/tools/tool_catalogue.h"

#include <map>

class QAction;

namespace holm::ui {

class Workspace;

/// The Tools menu: an action for each tool that the city offers, and one for each option.
class ToolActions : public QObject {
    Q_OBJECT

public:
    ToolActions(Workspace& workspace, ToolState& state);

    const std::vector<ToolEntry>& offered() const { return offered_; }
    /// Null if the city does not offer it.
    const ToolEntry* entryOf(const ToolId& id) const;
    QAction* actionOf(const ToolId& id) const { return actions_.at(id); }

signals:
    void toolsChanged();

private:
    void addOptions();
    void followCity();

    Workspace& workspace_;
    ToolState& state_;
    std::map<ToolId, QAction*> actions_;
    std::vector<ToolEntry> offered_;
    Mode mode_ = Mode::Play;
    std::size_t toolCount_ = 0;
};

/// Cut, copy, paste, flip, rotate and the other commands on a selection, in the Edit menu.
void addSelectionActions(Workspace& workspace, ToolState& state);

} // namespace holm::ui
