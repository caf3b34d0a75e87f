#pragma once

#include "ui/charts/chart_content.h"

#include <QHash>
#include <QWidget>

class QLabel;

namespace holm::ui {

namespace charts {
class ChartPlot;
class Legend;
} // namespace charts

/// A chart of the cities that it is given, with its legend. It needs no document:
///
///     widget->setChart(Chart::Balance);
///     widget->setCities({{u"Mine"_s, mine, 0}, {u"Best"_s, best, 1}});
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    explicit ChartWidget(QWidget* parent = nullptr);

    void setCities(std::vector<ChartCity> cities);
    void setChart(Chart chart);
    void setArrangement(Arrangement arrangement);
    void setAlignment(Alignment alignment);

    charts::ChartPlot& plot() const { return *plot_; }
    const charts::Legend& legend() const { return *legend_; }
    QSize sizeHint() const override { return {640, 180}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    /// With every city, whether its switch is on or not.
    ChartContent given_;
    /// What the player has switched in the legend. Measures are remembered apart for one city,
    /// overlaid cities and cities side by side, since each has room for other things.
    QHash<QString, bool> citySwitches_;
    std::array<QHash<QString, bool>, 3> measureSwitches_;
    int view_ = 0;

    charts::ChartPlot* plot_;
    charts::Legend* legend_;
    QLabel* note_;
};

} // namespace holm::ui
