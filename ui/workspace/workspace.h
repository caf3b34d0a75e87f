#pragma once

#include "ui/document/document.h"
#include "ui/document/view_state.h"

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace holm::ui {

/// What a feature needs in order to plug itself into the window. Features know this and not the
/// main window, which only lays out what they add. A feature's objects are children of window().
class Workspace {
public:
    enum class Menu : std::uint8_t { File, Edit, View, Tools, City, Land, Compare, Help };
    enum class Strip : std::uint8_t { AboveMap, BelowMap };
    enum class Tone : std::uint8_t { Plain, Warning };
    struct StartChoice {
        QAction* action = nullptr;
        QString title;
        QString detail;
    };

    virtual ~Workspace() = default;

    virtual Document& document() = 0;
    virtual ViewState& view() = 0;
    virtual QMainWindow& window() = 0;

    /// Groups are sorted by number, with a separator between them. A submenu is added by its menuAction().
    virtual void addToMenu(Menu menu, int group, QAction* action) = 0;
    virtual QMenu& menu(Menu which) = 0;
    /// The action of this name in the menus, so that one feature can use what another has added; else null.
    virtual QAction* action(const QString& objectName) = 0;
    /// Adds a dock with its action, "show-NAME", in the View menu. Docks of one `stack` are tabs of each
    /// other.
    virtual QDockWidget* addDock(const QString& objectName, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area, const QString& stack, bool isShownAtFirst) = 0;
    /// A strip as wide as the map. It hides itself while it has nothing to show.
    virtual void addStrip(Strip where, QWidget* strip) = 0;
    virtual void setMapWidget(QWidget* map) = 0;
    virtual void focusMap() = 0;
    /// Shows a passing message over the map, as plain text. Document::refused() is shown this way.
    virtual void say(const QString& message, Tone tone = Tone::Plain) = 0;
    /// The ways to start a game that rule sets add to the welcome screen.
    virtual std::vector<StartChoice>& startChoices() = 0;

    /// `mayLeave` is asked before the open city is replaced or the window closes; false keeps it open.
    virtual void addLeaveGuard(std::function<bool()> mayLeave) = 0;
    /// Asks the guards, and if all agree opens the city, as one that has no file yet.
    virtual bool startCity(City city) = 0;
    /// Only asks the guards.
    virtual bool mayLeaveCity() = 0;
};

} // namespace holm::ui
