#pragma once

#include <QWidget>

class QDockWidget;
class QMenu;
class QToolBar;

namespace holm::ui {
class ChartWidget;
class Workspace;
} // namespace holm::ui

namespace holm::ui::charts {

class Comparison;
class Forecaster;
class ForecastDialog;

/// The charts of the open city, with its comparisons and its forecast. Its controls take the place
/// of the dock's title, to leave more of the window to the map.
class ChartsDock : public QWidget {
public:
    ChartsDock(Workspace& workspace, Comparison& comparison);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Where the bar is short, buttons give up their labels.
    void fitBar();
    void addTabs();
    void addRanges();
    void addForecast();
    void addExports();
    void addMenuButton(QMenu* menu, Qt::ToolButtonStyle style);
    void exportAs(const QString& suffix, const QString& kind);
    void reveal();
    void refresh();

    Workspace& workspace_;
    Comparison& comparison_;
    Forecaster* forecaster_;
    ChartWidget* chart_;
    QToolBar* bar_;
    QList<QAction*> labelled_;
    QDockWidget* dock_ = nullptr;
    ForecastDialog* forecastDialog_ = nullptr;
};

} // namespace holm::ui::charts
