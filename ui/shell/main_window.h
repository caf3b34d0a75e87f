#pragma once

#include "ui/shell/menus.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

class QBoxLayout;

namespace holm::ui {

class Docks;
class Toasts;

/// A base of the window and not its members, so that they outlive the widgets that refer to them.
struct WindowModels {
    explicit WindowModels(City city) : openCity(std::move(city)) {}

    Document openCity;
    ViewState viewState;
};

/// Lays out what the features add. It has no behaviour of its own.
class MainWindow : private WindowModels, public Workspace, public QMainWindow {
public:
    explicit MainWindow(City city);

    Document& document() override { return openCity; }
    ViewState& view() override { return viewState; }
    QMainWindow& window() override { return *this; }

    void addToMenu(Menu menu, int group, QAction* action) override;
    QMenu& menu(Menu which) override { return menus_.menu(which); }
    QAction* action(const QString& objectName) override { return menus_.action(objectName); }
    QDockWidget* addDock(const QString& objectName, const QString& title, QWidget* content,
                         Qt::DockWidgetArea area, const QString& stack, bool isShownAtFirst) override;
    void addStrip(Strip where, QWidget* strip) override;
    void setMapWidget(QWidget* map) override;
    void focusMap() override;
    void say(const QString& message, Tone tone = Tone::Plain) override;
    std::vector<StartChoice>& startChoices() override { return startChoices_; }

    void addLeaveGuard(std::function<bool()> mayLeave) override;
    bool startCity(City city) override;
    bool mayLeaveCity() override;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    Menus menus_;
    Docks* docks_;
    /// Holds the map, and what floats over it.
    QWidget* stage_;
    QBoxLayout* column_;
    Toasts* toasts_;
    std::vector<StartChoice> startChoices_;
    std::vector<std::function<bool()>> leaveGuards_;
};

} // namespace holm::ui
