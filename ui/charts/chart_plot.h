#pragma once

#include "ui/charts/chart_panel.h"

#include <QGraphicsView>
#include <QPointer>

namespace holm::ui::charts {

class ReadoutCard;

/// The panels of a chart, with one time axis between them: the crosshair, zooming and panning.
class ChartPlot : public QGraphicsView {
    Q_OBJECT

public:
    ChartPlot();
    ~ChartPlot() override;

    /// Drawn at once if the plot is visible, and otherwise when it is shown.
    void setContent(ChartContent content);
    const ChartContent& content() const { return content_; }
    ChartStyle chartStyle() const { return {palette(), font()}; }

    /// In years; none for all.
    std::optional<double> span() const { return window_.span(); }
    void setSpan(std::optional<double> years);
    Period period() const { return window_.within(content_.period()); }
    /// The middle of the first panel at this time.
    QPoint pointOf(double time) const;
    void hideCrosshair();

signals:
    void spanChanged();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    const ChartPanel* panelNear(QPointF point) const;
    void pointAt(QPointF point);
    void showReadout();
    /// Defines the measures of the panel whose heading or value axis is at `point`.
    QString toolTipAt(QPoint point) const;
    void zoom(double factor, QPointF about);
    void pan(double pixels, QPointF at);

    ChartContent content_;
    TimeWindow window_;
    std::vector<std::unique_ptr<ChartPanel>> panels_;
    /// Where the crosshair is held, and the time that it has snapped to.
    std::optional<QPointF> pointer_;
    double crosshair_ = 0;
    bool isDragging_ = false;
    /// A child of the window, since a long table is taller than the plot.
    QPointer<ReadoutCard> card_;
};

} // namespace holm::ui::charts
