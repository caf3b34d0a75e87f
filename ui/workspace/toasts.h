#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;

namespace holm::ui {

/// Passing messages, stacked at the top of the widget that they float over. Clicks go through them.
/// They are children of its window, so that they also show over the welcome screen.
class Toasts : public QObject {
public:
    explicit Toasts(QWidget& host);

    void say(const QString& message, Workspace::Tone tone);
    void clear();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    QWidget& host_;
    /// The oldest first.
    QList<QLabel*> shown_;
};

} // namespace holm::ui
