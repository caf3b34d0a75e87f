#pragma once

#include "ui/charts/panel_layout.h"

class QAbstractSeries;
class QCategoryAxis;
class QChart;
class QGraphicsScene;

namespace holm::ui::charts {

/// Shows a PanelLayout in a QChart. Each change to a chart is dear, so it changes only what differs.
class ChartPanel {
public:
    ChartPanel(QGraphicsScene& scene, const ChartStyle& style);
    ~ChartPanel();
    Q_DISABLE_COPY_MOVE(ChartPanel)

    void show(PanelLayout layout);
    const PanelLayout& layout() const { return layout_; }

    /// Between the axes, in the scene.
    QRectF plotArea() const;
    QPointF pointOf(double time, double value) const;
    double timeAt(double x) const;

private:
    void makeSeries(const std::vector<Graph>& graphs);

    std::unique_ptr<QChart> chart_;
    QCategoryAxis* timeAxis_;
    QCategoryAxis* valueAxis_;
    std::vector<QAbstractSeries*> series_;
    PanelLayout layout_;
};

} // namespace holm::ui::charts
