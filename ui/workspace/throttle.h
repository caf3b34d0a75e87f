#pragma once

#include <QObject>
#include <QTimer>

#include <functional>

class QWidget;

namespace holm::ui {

class SnapshotSource;

/// Calls `refresh` when the city has changed: only while `widget` is visible, and at most once in
/// `milliseconds`. The last change is never missed. The widget owns it:
///
///     new Throttle(document, this, [this] { refresh(); });
///
/// The first call comes when the widget is shown. A newly opened city is not kept waiting.
class Throttle : public QObject {
    Q_OBJECT

public:
    Throttle(const SnapshotSource& source, QWidget* widget, std::function<void()> refresh,
             int milliseconds = 250);

    /// Asks for a refresh for some other reason, under the same limits.
    void request();
    /// Likewise, but without waiting: for an answer to the player's own click.
    void requestNow();
    /// Whether a refresh is waiting for its turn.
    bool isPending() const { return isStale_ && rest_.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refreshIfDue();

    QWidget* widget_;
    std::function<void()> refresh_;
    QTimer rest_;
    bool isStale_ = true;
};

} // namespace holm::ui
