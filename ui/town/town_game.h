#pragma once

#include "core/rules/town/hall_of_fame.h"
#include "ui/map/map_canvas.h"
#include "ui/town/best_games.h"
#include "ui/town/hinter.h"
#include "ui/workspace/workspace.h"

namespace holm::ui {

class MapView;

/// What a Town game adds to the window: its actions, its marks on the map, and its end.
class TownGame : public QObject, public MapLayer {
    Q_OBJECT

public:
    struct Actions {
        QAction* newGame = nullptr;
        QAction* restart = nullptr;
        QAction* hint = nullptr;
        /// Its menu has the ways to watch.
        QAction* watch = nullptr;
        QAction* result = nullptr;
        QAction* hallOfFame = nullptr;
    };

    TownGame(Workspace& workspace, MapView& map);

    Workspace& workspace() { return workspace_; }
    const Actions& actions() const { return actions_; }
    Hinter& hinter() { return *hinter_; }
    BestGames& bestGames() { return bestGames_; }
    /// Null under other rules.
    const town::TownSimulation* rules() const {
        return document_.city().simulationAs<town::TownSimulation>();
    }

    void watchBestGame(town::Input input);

    void paint(const MapCanvas& canvas) override;

private:
    void takeKeys();
    void addActions();
    void enableActions();
    bool start(City city, Speed speed);
    void watchForAid();
    void noteAid();
    void finish();

    Workspace& workspace_;
    Document& document_;
    MapView* map_;
    Hinter* hinter_;
    BestGames bestGames_;
    Actions actions_;
    QAction* playOn_ = nullptr;
    bool hasClockRun_ = false;
    /// An aid that the rules cannot see. The city is told once play goes on, so that looking through the
    /// timeline or at Edit mode changes nothing in it.
    town::Aid unseenAid_ = town::Aid::None;
    /// The open game's place in the hall of fame.
    std::optional<town::Fame> fame_;
};

} // namespace holm::ui
