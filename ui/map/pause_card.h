#pragma once

#include "ui/map/map_card.h"
#include "ui/workspace/workspace.h"

class QLabel;
class QPushButton;

namespace holm::ui {

class MapView;

/// Says why the clock stopped by itself. Unlike a toast it stays until time moves, since the player
/// may have been away.
class PauseCard : public MapCard {
public:
    PauseCard(Workspace& workspace, MapView& map);

private:
    void explain(const Event& event, const City& city);
    void place();

    QLabel* reason_;
    QPushButton* showPlace_;
    CellPos place_;
};

} // namespace holm::ui
