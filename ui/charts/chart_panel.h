#pragma once

#include "ui/charts/panel_plan.h"

class QAbstractSeries;
class QCategoryAxis;
class QChart;
class QGraphicsScene;

namespace holm::ui::charts {

/// Shows a PanelPlan in a QChart. Each change to a chart is dear, so it changes only what differs.
class ChartPanel {
public:
    ChartPanel(QGraphicsScene& scene, const ChartStyle& style);
    ~ChartPanel();
    Q_DISABLE_COPY_MOVE(ChartPanel)

    void show(PanelPlan plan);
    const PanelPlan& plan() const { return plan_; }

    /// Between the axes, in the scene.
    QRectF plotArea() const;
    QPointF pointOf(double time, double value) const;
    double timeAt(double x) const;

private:
    void makeSeries(const std::vector<Shape>& shapes);

    std::unique_ptr<QChart> chart_;
    QCategoryAxis* timeAxis_;
    QCategoryAxis* valueAxis_;
    std::vector<QAbstractSeries*> series_;
    PanelPlan plan_;
};

} // namespace holm::ui::charts
