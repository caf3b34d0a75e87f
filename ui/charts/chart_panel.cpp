#include "ui/charts/chart_panel.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QFontMetrics>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

namespace holm::ui::charts {
namespace {

constexpr double kLineWidth = 1.6;
constexpr int kLeftMargin = 2;
/// Room for half of the last year's label.
constexpr int kRightMargin = 14;

QCategoryAxis* newAxis(const ChartStyle& style) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(style.font);
    axis->setLabelsColor(style.mutedInk());
    axis->setTitleFont(style.font);
    axis->setTitleBrush(style.mutedInk());
    axis->setLinePen(QPen(style.faded(0.3), 1));
    axis->setGridLinePen(QPen(style.faded(0.1), 1));
    return axis;
}

/// Categories, because a value axis cannot write "20k" or leave a year without its separator.
void setScale(QCategoryAxis& axis, const Scale& scale, const Scale& before, bool isLabelled) {
    if (scale.notches != before.notches) {
        for (const QString& label : axis.categoriesLabels())
            axis.remove(label);
        axis.setStartValue(scale.low - (scale.high - scale.low));
        for (const Scale::Notch& notch : scale.notches)
            axis.append(notch.label, notch.value);
    }
    axis.setRange(scale.low, scale.high);
    axis.setLabelsVisible(isLabelled);
    axis.setTitleText(isLabelled ? scale.title : QString());
}

QPen penOf(const Graph& graph) {
    QPen pen(graph.colour, graph.kind == Graph::Kind::Limit ? 1 : kLineWidth, Qt::SolidLine, Qt::SquareCap,
             Qt::BevelJoin);
    if (graph.kind != Graph::Kind::Line)
        pen.setDashPattern({2.5, 2.5});
    return pen;
}

void setPoints(QAbstractSeries* series, const QList<QPointF>& points, const QList<QPointF>& floor) {
    if (const auto* area = qobject_cast<QAreaSeries*>(series)) {
        area->lowerSeries()->replace(floor);
        area->upperSeries()->replace(points);
    } else {
        static_cast<QLineSeries*>(series)->replace(points);
    }
}

bool looksTheSame(const Graph& a, const Graph& b) {
    return a.name == b.name && a.colour == b.colour;
}

} // namespace

ChartPanel::ChartPanel(QGraphicsScene& scene, const ChartStyle& style)
    : chart_(std::make_unique<QChart>()), timeAxis_(newAxis(style)), valueAxis_(newAxis(style)) {
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setBackgroundRoundness(0);
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    // The heading goes above the plot.
    chart_->setMargins({kLeftMargin, QFontMetrics(style.font).height() * 3 / 2, kRightMargin, 0});
    timeAxis_->setGridLineVisible(false);
    valueAxis_->setLineVisible(false);
    chart_->addAxis(timeAxis_, Qt::AlignBottom);
    chart_->addAxis(valueAxis_, Qt::AlignLeft);
    scene.addItem(chart_.get());
}

ChartPanel::~ChartPanel() = default;

void ChartPanel::makeSeries(const std::vector<Graph>& graphs) {
    chart_->removeAllSeries();
    series_.clear();
    for (const Graph& graph : graphs) {
        QAbstractSeries* series = nullptr;
        if (graph.kind == Graph::Kind::Area) {
            auto* area = new QAreaSeries;
            area->setUpperSeries(new QLineSeries(area));
            area->setLowerSeries(new QLineSeries(area));
            area->setPen(Qt::NoPen);
            area->setBrush(graph.colour);
            series = area;
        } else {
            auto* line = new QLineSeries;
            line->setPen(penOf(graph));
            series = line;
        }
        series->setObjectName(graph.name);
        chart_->addSeries(series);
        series->attachAxis(timeAxis_);
        series->attachAxis(valueAxis_);
        series_.push_back(series);
    }
}

void ChartPanel::show(PanelLayout layout) {
    const bool hasNewSeries = !std::ranges::equal(layout.graphs, layout_.graphs, looksTheSame);
    if (hasNewSeries)
        makeSeries(layout.graphs);
    // Each change of range or size would lay out the old points again.
    for (QAbstractSeries* series : series_)
        setPoints(series, {}, {});
    setScale(*timeAxis_, layout.time, layout_.time, layout.hasTimeAxis);
    setScale(*valueAxis_, layout.values, layout_.values, layout.hasValueAxis);
    chart_->setMinimumSize(1, 1);
    chart_->setGeometry(layout.frame);
    chart_->layout()->activate();
    for (std::size_t index = 0; index < series_.size(); ++index)
        setPoints(series_[index], layout.graphs[index].points, layout.graphs[index].floor);
    layout_ = std::move(layout);
}

QRectF ChartPanel::plotArea() const {
    return chart_->plotArea().translated(chart_->pos());
}

QPointF ChartPanel::pointOf(double time, double value) const {
    const auto share = [](double number, const Scale& scale) {
        return (number - scale.low) / (scale.high - scale.low);
    };
    const QRectF area = plotArea();
    return {area.left() + area.width() * share(time, layout_.time),
            area.bottom() - area.height() * share(value, layout_.values)};
}

double ChartPanel::timeAt(double x) const {
    const QRectF area = plotArea();
    return std::lerp(layout_.time.low, layout_.time.high, (x - area.left()) / std::max(1.0, area.width()));
}

} // namespace holm::ui::charts
