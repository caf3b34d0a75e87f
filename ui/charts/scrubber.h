#pragma once

#include "core/study/timeline.h"
#include "ui/charts/scale.h"

#include <QAbstractSlider>

namespace holm::ui::charts {

/// A slider over the months of a timeline, with its years and forks marked.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    Scrubber();

    void showTimeline(const Timeline& timeline, Timeline::Month handle);
    QPoint pointOf(Timeline::Month month) const;
    /// The years that are written under the track.
    std::vector<Scale::Notch> years() const;
    QSize sizeHint() const override;

signals:
    /// By the player, with the mouse or the keyboard.
    void movedTo(holm::Timeline::Month month);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    double xOf(double month) const;
    void paintYears(QPainter& painter) const;

    Timeline::Month first_ = 0;
    Timeline::Month last_ = 0;
    /// More than one only when the months outgrow a slider's int.
    Timeline::Month monthsPerStep_ = 1;
    std::vector<Timeline::Month> forks_;
    Period years_;
    /// The year at the track's end, which is the start of the next month if this one has begun.
    double lastYear_ = 0;
    double monthsPerYear_ = 1;
};

} // namespace holm::ui::charts
