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

    const std::vector<ToolOffer>& offers() const { return offers_; }
    /// Null if the city does not offer it.
    const ToolOffer* offerOf(ToolId id) const;
    QAction* actionOf(ToolId id) const { return actions_.at(id); }

signals:
    void offersChanged();

private:
    void addOptions();
    void followCity();

    Workspace& workspace_;
    ToolState& state_;
    std::map<ToolId, QAction*> actions_;
    std::vector<ToolOffer> offers_;
    Mode mode_ = Mode::Play;
    std::size_t toolCount_ = 0;
};

/// Cut, copy, paste, flip, rotate and the other commands on a selection, in the Edit menu.
void addSelectionActions(Workspace& workspace, ToolState& state);

} // namespace holm::ui
