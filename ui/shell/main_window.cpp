#include "ui/shell/main_window.h"

#include "core/base/text.h"
#include "ui/shell/docks.h"
#include "ui/shell/features.h"
#include "ui/toolkit/layouts.h"
#include "ui/workspace/actions.h"
#include "ui/workspace/toasts.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>

namespace holm::ui {
namespace {

constexpr int kDockMenuGroup = 60;
constexpr int kLayoutMenuGroup = 90;
constexpr QSize kSmallestMap{100, 40};

} // namespace

MainWindow::MainWindow(City city)
    : WindowModels(std::move(city)), menus_(*menuBar()), docks_(new Docks(*this)), stage_(new QWidget),
      column_(vbox({{stage_, 1}}, 0)), toasts_(new Toasts(*stage_)) {
    setObjectName("window");
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(layOut(new QWidget(this), column_));
    // On a small screen the map gives way. Strips can narrow with it, but keep their height.
    centralWidget()->setMinimumWidth(kSmallestMap.width());
    stage_->setMinimumHeight(kSmallestMap.height());
    stage_->setObjectName("stage");
    layOut(stage_, vbox({}, 0));
    connect(&openCity, &Document::refused, this,
            [this](const QString& reason) { say(reason, Tone::Warning); });
    connect(&openCity, &Document::opened, toasts_, &Toasts::clear);

    installFeatures(*this);

    connect(addMenuAction(*this, Menu::View, kLayoutMenuGroup, u"resetLayout"_s, Tr::tr("Reset Layout")),
            &QAction::triggered, docks_, &Docks::reset);
    docks_->finish();
    docks_->restore();
}

void MainWindow::addToMenu(Menu menu, int group, QAction* action) {
    menus_.add(menu, group, action);
}

QDockWidget* MainWindow::addDock(const QString& objectName, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area, const QString& stack, bool isShownAtFirst) {
    QDockWidget* dock = docks_->add(objectName, title, content, area, stack, isShownAtFirst);
    addToMenu(Menu::View, kDockMenuGroup + (stack == u"panels" ? 0 : 1), dock->toggleViewAction());
    return dock;
}

void MainWindow::addStrip(Strip where, QWidget* strip) {
    column_->insertWidget(where == Strip::AboveMap ? column_->indexOf(stage_) : -1, strip);
}

void MainWindow::setMapWidget(QWidget* map) {
    stage_->layout()->addWidget(map);
    stage_->setFocusProxy(map);
    map->lower();
    map->setFocus();
}

void MainWindow::focusMap() {
    stage_->setFocus();
}

void MainWindow::say(const QString& message, Tone tone) {
    toasts_->say(message, tone);
}

void MainWindow::addLeaveGuard(std::function<bool()> mayLeave) {
    leaveGuards_.push_back(std::move(mayLeave));
}

bool MainWindow::startCity(City city) {
    if (!mayLeaveCity())
        return false;
    openCity.open(std::move(city));
    return true;
}

bool MainWindow::mayLeaveCity() {
    return std::ranges::all_of(leaveGuards_, [](const auto& mayLeave) { return mayLeave(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayLeaveCity())
        return event->ignore();
    openCity.setRunning(false);
    docks_->save();
}

} // namespace holm::ui
