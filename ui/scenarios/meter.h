#pragma once

#include <QWidget>

class QLabel;

namespace holm::ui {

/// A caption and a figure, over a thin bar that fills up.
class Meter : public QWidget {
public:
    explicit Meter(const QString& objectName);

    /// `share` is from 0 to 1. Only a full bar has the accent colour.
    void display(const QString& caption, const QString& figure, double share);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* caption_;
    QLabel* figure_;
    double share_ = 0;
};

} // namespace holm::ui
