#include "ui/shell/docks.h"

#include "core/base/text.h"
#include "ui/toolkit/screen_room.h"
#include "ui/workspace/actions.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSettings>
#include <QStyle>
#include <QToolBar>

namespace holm::ui {
namespace {

constexpr QSize kDefaultWindowSize{1600, 960};
/// In a narrower window the panels start closed, and the charts run under the side docks.
constexpr int kWidthForThreeColumns = 1100;
constexpr int kPanelWidth = 280;
/// These two share the right column in this proportion.
constexpr int kPanelHeight = 460;
constexpr int kMinimapHeight = 170;
constexpr int kBottomHeight = 220;
constexpr int kDigitShortcuts = 9;
/// Raised when the docks are grouped anew, which a saved layout would undo.
constexpr int kLayoutVersion = 1;

const auto kPanels = u"panels"_s;
const auto kGeometryKey = u"window/geometry"_s;
const auto kStateKey = u"window/state"_s;

} // namespace

Docks::Docks(QMainWindow& window) : QObject(&window), window_(window), rail_(new QToolBar(Tr::tr("Panels"))) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.installEventFilter(this);
    rail_->setObjectName("rail");
    rail_->setMovable(false);
    rail_->setIconSize({22, 22});
    window.addToolBar(Qt::RightToolBarArea, rail_);
}

QDockWidget* Docks::add(const QString& objectName, const QString& title, QWidget* content,
                        Qt::DockWidgetArea area, const QString& stack, bool isShownAtFirst) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(objectName);
    dock->setWidget(content);
    dock->toggleViewAction()->setObjectName(u"show-"_s + objectName);
    docks_.append(dock);

    QList<QDockWidget*>& fellows = stacks_[stack.isEmpty() ? objectName : stack];
    window_.addDockWidget(area, dock);
    if (!fellows.isEmpty())
        window_.tabifyDockWidget(fellows.last(), dock);
    fellows.append(dock);

    const bool isPanel = stack == kPanels;
    if (!isShownAtFirst || (isPanel && std::ranges::count(fellows, false, &QWidget::isHidden) > 1))
        dock->hide();
    if (isPanel)
        dock->installEventFilter(this);
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

void Docks::finish() {
    QList<QDockWidget*> ordered = stacks_.value(kPanels);
    const qsizetype panelCount = ordered.size();
    std::ranges::copy_if(docks_, std::back_inserter(ordered),
                         [this](QDockWidget* dock) { return !stacks_.value(kPanels).contains(dock); });
    int digit = 0;
    for (qsizetype i = 0; i < ordered.size(); ++i) {
        QAction* toggle = ordered[i]->toggleViewAction();
        if (toggle->shortcut().isEmpty() && digit < kDigitShortcuts)
            toggle->setShortcut(u"Ctrl+%1"_s.arg(++digit));
        describe(toggle);
        if (i == panelCount)
            rail_->addSeparator();
        if (!toggle->icon().isNull())
            rail_->addAction(toggle);
    }
    giveDefaultSizes();
    defaultState_ = window_.saveState(kLayoutVersion);
}

void Docks::save() const {
    QSettings settings;
    settings.setValue(kGeometryKey, window_.saveGeometry());
    settings.setValue(kStateKey, window_.saveState(kLayoutVersion));
}

void Docks::restore() {
    const QSettings settings;
    if (!window_.restoreGeometry(settings.value(kGeometryKey).toByteArray())) {
        window_.resize(kDefaultWindowSize.boundedTo(roomFor(window_)));
        if (window_.size() != kDefaultWindowSize)
            window_.setWindowState(Qt::WindowMaximized);
    } else if (const Qt::WindowStates state = window_.windowState(); state != Qt::WindowNoState) {
        // Qt may have saved the whole screen as the size to come back to, which leaves no room for a frame.
        window_.setWindowState(Qt::WindowNoState);
        if (const QSize size = window_.size().boundedTo(roomFor(window_)); size != window_.size())
            window_.setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size,
                                                    window_.screen()->availableGeometry()));
        window_.setWindowState(state);
    }
    apply(settings.value(kStateKey).toByteArray());
    isFirstStart_ = !settings.contains(kStateKey);
}

void Docks::reset() {
    apply(defaultState_);
    giveDefaultSizes();
    makeRoomForMap();
}

void Docks::apply(const QByteArray& state) {
    // Restoring shows each open dock anew on the way, which must not close the others.
    const QScopedValueRollback restoring(isRestoring_, true);
    window_.restoreState(state, kLayoutVersion);
    shareCorners();
    // The state may come from a game with other rules, whose docks have stepped aside since.
    for (QDockWidget* dock : std::as_const(docks_))
        if (!dock->toggleViewAction()->isVisible())
            dock->hide();
}

void Docks::makeRoomForMap() {
    for (QDockWidget* dock : std::as_const(docks_))
        if (window_.width() < kWidthForThreeColumns &&
            window_.dockWidgetArea(dock) == Qt::RightDockWidgetArea)
            dock->hide();
}

void Docks::shareCorners() {
    const bool isWide = window_.width() >= kWidthForThreeColumns;
    window_.setCorner(Qt::BottomLeftCorner, isWide ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, isWide ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
}

void Docks::giveDefaultSizes() {
    for (QDockWidget* dock : std::as_const(docks_)) {
        if (window_.dockWidgetArea(dock) == Qt::RightDockWidgetArea) {
            const bool isPanel = stacks_.value(kPanels).contains(dock);
            window_.resizeDocks({dock}, {kPanelWidth}, Qt::Horizontal);
            window_.resizeDocks({dock}, {isPanel ? kPanelHeight : kMinimapHeight}, Qt::Vertical);
        } else if (window_.dockWidgetArea(dock) == Qt::BottomDockWidgetArea) {
            window_.resizeDocks({dock}, {kBottomHeight}, Qt::Vertical);
        }
    }
}

bool Docks::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &window_) {
        if (event->type() == QEvent::Resize)
            shareCorners();
        else if (event->type() == QEvent::Show && std::exchange(isFirstStart_, false))
            makeRoomForMap();
    } else if (event->type() == QEvent::ShowToParent && !isRestoring_) {
        auto* shown = static_cast<QDockWidget*>(watched);
        for (QDockWidget* other : window_.tabifiedDockWidgets(shown))
            if (!shown->isFloating() && !other->isFloating() && stacks_.value(kPanels).contains(other))
                other->hide();
    }
    return false;
}

} // namespace holm::ui
