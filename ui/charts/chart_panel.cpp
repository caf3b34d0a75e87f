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

QPen penOf(const Shape& shape) {
    QPen pen(shape.colour, shape.kind == Shape::Kind::Limit ? 1 : kLineWidth, Qt::SolidLine, Qt::SquareCap,
             Qt::BevelJoin);
    if (shape.kind != Shape::Kind::Line)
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

bool looksTheSame(const Shape& a, const Shape& b) {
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

void ChartPanel::makeSeries(const std::vector<Shape>& shapes) {
    chart_->removeAllSeries();
    series_.clear();
    for (const Shape& shape : shapes) {
        QAbstractSeries* series = nullptr;
        if (shape.kind == Shape::Kind::Area) {
            auto* area = new QAreaSeries;
            area->setUpperSeries(new QLineSeries(area));
            area->setLowerSeries(new QLineSeries(area));
            area->setPen(Qt::NoPen);
            area->setBrush(shape.colour);
            series = area;
        } else {
            auto* line = new QLineSeries;
            line->setPen(penOf(shape));
            series = line;
        }
        series->setObjectName(shape.name);
        chart_->addSeries(series);
        series->attachAxis(timeAxis_);
        series->attachAxis(valueAxis_);
        series_.push_back(series);
    }
}

void ChartPanel::show(PanelPlan plan) {
    const bool hasNewSeries = !std::ranges::equal(plan.shapes, plan_.shapes, looksTheSame);
    if (hasNewSeries)
        makeSeries(plan.shapes);
    // Each change of range or size would lay out the old points again.
    for (QAbstractSeries* series : series_)
        setPoints(series, {}, {});
    setScale(*timeAxis_, plan.time, plan_.time, plan.hasTimeAxis);
    setScale(*valueAxis_, plan.values, plan_.values, plan.hasValueAxis);
    chart_->setMinimumSize(1, 1);
    chart_->setGeometry(plan.frame);
    chart_->layout()->activate();
    for (std::size_t index = 0; index < series_.size(); ++index)
        setPoints(series_[index], plan.shapes[index].points, plan.shapes[index].floor);
    plan_ = std::move(plan);
}

QRectF ChartPanel::plotArea() const {
    return chart_->plotArea().translated(chart_->pos());
}

QPointF ChartPanel::pointOf(double time, double value) const {
    const auto share = [](double number, const Scale& scale) {
        return (number - scale.low) / (scale.high - scale.low);
    };
    const QRectF area = plotArea();
    return {area.left() + area.width() * share(time, plan_.time),
            area.bottom() - area.height() * share(value, plan_.values)};
}

double ChartPanel::timeAt(double x) const {
    const QRectF area = plotArea();
    return std::lerp(plan_.time.low, plan_.time.high, (x - area.left()) / std::max(1.0, area.width()));
}

} // namespace holm::ui::charts
