#include "ui/workspace/throttle.h"

#include "ui/document/snapshot_source.h"

#include <QDockWidget>
#include <QEvent>

namespace holm::ui {
namespace {

QDockWidget* dockAround(QWidget* widget) {
    while (widget && !qobject_cast<QDockWidget*>(widget))
        widget = widget->parentWidget();
    return static_cast<QDockWidget*>(widget);
}

/// A dock behind another tab counts as visible, but is parked beyond the window's corner.
bool isBehindTab(const QDockWidget* dock) {
    return dock && !dock->isFloating() && dock->geometry().right() < 0;
}

} // namespace

Throttle::Throttle(const SnapshotSource& source, QWidget* widget, std::function<void()> refresh,
                   int milliseconds)
    : QObject(widget), widget_(widget), refresh_(std::move(refresh)) {
    rest_.setSingleShot(true);
    rest_.setInterval(milliseconds);
    connect(&rest_, &QTimer::timeout, this, &Throttle::refreshIfDue);
    connect(&source, &SnapshotSource::cityChanged, this, &Throttle::request);
    connect(&source, &SnapshotSource::opened, &rest_, &QTimer::stop);
    widget->installEventFilter(this);
}

void Throttle::request() {
    isStale_ = true;
    refreshIfDue();
}

void Throttle::requestNow() {
    rest_.stop();
    request();
}

bool Throttle::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget_ && event->type() == QEvent::Show) {
        if (QDockWidget* dock = dockAround(widget_))
            dock->installEventFilter(this);
        rest_.stop();
        refreshIfDue();
    } else if (watched != widget_ && event->type() == QEvent::Move) {
        refreshIfDue();
    }
    return false;
}

void Throttle::refreshIfDue() {
    if (!isStale_ || rest_.isActive() || !widget_->isVisible() || isBehindTab(dockAround(widget_)))
        return;
    isStale_ = false;
    rest_.start();
    refresh_();
}

} // namespace holm::ui
