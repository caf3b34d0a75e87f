#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace holm::ui {

/// A caption and a figure, over a thin bar that fills up.
class Meter : public QWidget {
    Q_OBJECT

public:
    explicit Meter(const QString& objectName);

    /// `share` is from 0 to 1; at 1 the figure gets a tick.
    void display(const QString& caption, const QString& figure, double share);
    QSize sizeHint() const override;

private:
    QLabel* caption_;
    QLabel* figure_;
    QLabel* tick_;
    QProgressBar* bar_;
};

} // namespace holm::ui
