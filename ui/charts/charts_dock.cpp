#include "ui/charts/charts_dock.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/compare_menu.h"
#include "ui/charts/comparison.h"
#include "ui/charts/forecast_dialog.h"
#include "ui/files/background.h"
#include "ui/files/prompts.h"
#include "ui/render/icons.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/named.h"
#include "ui/workspace/actions.h"
#include "ui/workspace/throttle.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QProgressBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace holm::ui::charts {
namespace {

constexpr int kRefreshMilliseconds = 200;
constexpr int kForecastGroup = 20;
constexpr int kExportGroup = 40;
constexpr std::array<std::optional<int>, 3> kRanges{10, 120, std::nullopt};

QString spanText(std::optional<double> years) {
    return years ? Tr::tr("%n year(s)", nullptr, qRound(*years)) : Tr::tr("All years");
}

} // namespace

ChartsDock::ChartsDock(Workspace& workspace, Comparison& comparison)
    : workspace_(workspace), comparison_(comparison), forecaster_(new Forecaster(workspace)),
      chart_(new ChartWidget), bar_(new QToolBar) {
    layOut(this, vbox({{chart_, 1}}, 0));
    dock_ = workspace.addDock(u"charts"_s, Tr::tr("Charts"), this, Qt::BottomDockWidgetArea, {}, false);
    dock_->setAllowedAreas(Qt::TopDockWidgetArea | Qt::BottomDockWidgetArea);
    dock_->toggleViewAction()->setIcon(render::icon(u"chart"_s));
    dock_->setTitleBarWidget(bar_);

    bar_->setObjectName("chartBar");
    bar_->setIconSize({16, 16});
    addTabs();
    addRanges();
    QMenu* const compare = newCompareMenu(workspace, *chart_, comparison);
    addMenuButton(compare, Qt::ToolButtonTextBesideIcon);
    labelled_ += compare->menuAction();
    addForecast();
    addExports();
    bar_->addAction(render::icon(u"close"_s), Tr::tr("Close"), dock_, &QWidget::close)
        ->setObjectName("closeCharts");

    auto* throttle = new Throttle(
        workspace.document(), this, [this] { refresh(); }, kRefreshMilliseconds);
    connect(&comparison, &Comparison::changed, throttle, &Throttle::requestNow);
    connect(forecaster_, &Forecaster::changed, throttle, &Throttle::requestNow);
    connect(&workspace.document(), &Document::travelled, throttle, &Throttle::requestNow);
    connect(&comparison, &Comparison::added, this, &ChartsDock::reveal);
    connect(&workspace.document(), &Document::opened, this, [this] { chart_->plot().setSpan({}); });
}

void ChartsDock::addTabs() {
    auto* tabs = named(new QTabBar, "chartTabs", Tr::tr("Charts"));
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    for (const Chart chart : kCharts)
        tabs->addTab(nameOf(chart));
    connect(tabs, &QTabBar::currentChanged, this, [this](int index) { chart_->setChart(kCharts[index]); });
    bar_->addWidget(tabs);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar_->addWidget(gap);
}

void ChartsDock::addRanges() {
    auto* menu = new QMenu(this);
    menu->menuAction()->setObjectName("chartRange");
    menu->menuAction()->setToolTip(Tr::tr("Scroll over the chart to zoom, and drag it to pan."));
    auto* group = new QActionGroup(menu);
    ChartPlot& plot = chart_->plot();
    for (const std::optional<int> years : kRanges) {
        QAction* const action = group->addAction(menu->addAction(spanText(years)));
        action->setObjectName(years ? u"range-%1"_s.arg(*years) : u"range-all"_s);
        action->setCheckable(true);
        action->setChecked(!years);
        connect(action, &QAction::triggered, &plot, [&plot, years] { plot.setSpan(years); });
        connect(&plot, &ChartPlot::spanChanged, action,
                [&plot, action, years] { action->setChecked(plot.span() == years); });
    }
    const auto showSpan = [this, menu] {
        menu->setTitle(spanText(chart_->plot().span()) + u" ▾"_s);
        fitBar();
    };
    showSpan();
    connect(&plot, &ChartPlot::spanChanged, menu, showSpan);
    addMenuButton(menu, Qt::ToolButtonTextOnly);
}

void ChartsDock::resizeEvent(QResizeEvent*) {
    fitBar();
}

void ChartsDock::fitBar() {
    for (const Qt::ToolButtonStyle style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
        for (QAction* action : std::as_const(labelled_))
            static_cast<QToolButton*>(bar_->widgetForAction(action))->setToolButtonStyle(style);
        if (bar_->sizeHint().width() <= width())
            return;
    }
}

void ChartsDock::addMenuButton(QMenu* menu, Qt::ToolButtonStyle style) {
    bar_->addAction(menu->menuAction());
    auto* button = static_cast<QToolButton*>(bar_->widgetForAction(menu->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(style);
}

void ChartsDock::addForecast() {
    QAction* const ask = addMenuAction(workspace_, Workspace::Menu::Compare, kForecastGroup, u"forecast"_s,
                                       Tr::tr("Forecast…"), u"Ctrl+Shift+F"_s, render::icon(u"forecast"_s));
    QAction* const clear =
        addMenuAction(workspace_, Workspace::Menu::Compare, kForecastGroup, u"clearForecast"_s,
                      Tr::tr("Clear the Forecast"), {}, render::icon(u"eraser"_s));
    ask->setIconText(Tr::tr("Forecast"));
    describe(ask, Tr::tr("See where the city is heading, or try several tax rates."));
    clear->setVisible(false);
    bar_->addActions({ask, clear});
    labelled_ += ask;

    auto* progress = named(new QProgressBar, "forecastProgress", Tr::tr("Forecast"));
    auto* cancel = named(new QToolButton, "cancelForecast");
    cancel->setText(Tr::tr("Cancel"));
    QWidget* busy = layOut(new QWidget, hbox({progress, cancel}), {8, 2, 8, 2});
    layout()->addWidget(busy);
    busy->hide();

    connect(ask, &QAction::triggered, this, [this] {
        if (!forecastDialog_) {
            forecastDialog_ = new ForecastDialog(&workspace_.window());
            connect(forecastDialog_, &QDialog::accepted, this, [this] {
                reveal();
                forecaster_->start(forecastDialog_->order());
            });
        }
        forecastDialog_->askAbout(workspace_.document().snapshot());
    });
    connect(clear, &QAction::triggered, forecaster_, &Forecaster::clear);
    connect(cancel, &QToolButton::clicked, forecaster_, &Forecaster::cancel);
    connect(forecaster_, &Forecaster::progressed, progress, &QProgressBar::setValue);
    connect(forecaster_, &Forecaster::finished, this,
            [this] { chart_->plot().setSpan(chart_->plot().span()); });
    connect(forecaster_, &Forecaster::changed, this, [this, busy, clear] {
        busy->setVisible(forecaster_->isRunning());
        clear->setVisible(forecaster_->hasResult());
        fitBar();
    });
}

void ChartsDock::addExports() {
    auto* menu = new QMenu(Tr::tr("Export Chart"), this);
    menu->setIcon(render::icon(u"export"_s));
    menu->menuAction()->setObjectName("exportChart");
    for (const auto& format :
         {std::pair(u"png"_s, Tr::tr("PNG picture")), std::pair(u"svg"_s, Tr::tr("SVG drawing")),
          std::pair(u"csv"_s, Tr::tr("CSV table"))})
        menu->addAction(format.second + u'…', this,
                        [this, format] { exportAs(u'.' + format.first, format.second); })
            ->setObjectName(u"exportChart-"_s + format.first);
    workspace_.addToMenu(Workspace::Menu::Compare, kExportGroup, menu->menuAction());
    addMenuButton(menu, Qt::ToolButtonIconOnly);
}

void ChartsDock::exportAs(const QString& suffix, const QString& kind) {
    reveal();
    QWidget& window = workspace_.window();
    const ChartPlot& plot = chart_->plot();
    const QString stem = usualPathOf(workspace_.document().city().name) + u' ' + nameOf(plot.content().chart);
    const QString path = askWhereToWrite(window, Tr::tr("Export Chart"), stem, suffix, {kind}).path;
    if (path.isEmpty())
        return;
    if (suffix == u".csv")
        workOnFile(window, Tr::tr("Saving…"), Wait::ToTheEnd,
                   [path, content = plot.content(), period = plot.period()] {
                       io::writeFile(path, chartAsCsv(content, period));
                   });
    else
        workOnFile(window, Tr::tr("Saving…"), Wait::ToTheEnd,
                   [path, bytes = suffix == u".png" ? chartAsPng(*chart_) : chartAsSvg(*chart_)] {
                       io::writeFile(path, bytes);
                   });
}

void ChartsDock::reveal() {
    dock_->show();
    dock_->raise();
}

void ChartsDock::refresh() {
    const Snapshot city = workspace_.document().snapshot();
    std::vector<ChartCity> cities{{city->name.isEmpty() ? Tr::tr("This city") : city->name, city}};
    for (const Comparison::Rival& rival : comparison_.rivals())
        if (rival.shown.city)
            cities.push_back(rival.shown);
    forecaster_->addTo(cities);
    chart_->setCities(std::move(cities));
}

} // namespace holm::ui::charts
