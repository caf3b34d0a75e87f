#include "ui/charts/panel_layout.h"

#include "core/base/text.h"
#include "ui/charts/graphs.h"

#include <QFontMetricsF>

namespace holm::ui::charts {
namespace {

using Row = std::vector<PanelLayout>;

/// In lines of text: about what an axis takes with its title, and a heading.
constexpr double kValueAxisLines = 3.8;
constexpr double kTimeAxisLines = 2.5;
constexpr double kHeadingLines = 1.6;
/// Panels wrap into more rows while that brings them closer to this shape.
constexpr double kBestAspect = 2.2;
constexpr double kLowestRow = 130;

/// A panel for each unit that the city has.
Row panelsOfCity(const ChartContent& content, std::size_t city, const ChartStyle& style) {
    Row panels;
    for (const Measure* measure : content.measures) {
        if (!content.has(city, measure))
            continue;
        if (std::ranges::count(panels, measure->unit, &PanelLayout::unit) == 0)
            panels.push_back({.headingColour = style.ink, .unit = measure->unit});
        PanelLayout& panel = *std::ranges::find(panels, measure->unit, &PanelLayout::unit);
        panel.traces.push_back(
            {city, measure, style.colourOf(*measure), measure->form == Measure::Form::Spending});
        const Text& shared = panel.unit.heading.source ? panel.unit.heading : panel.unit.name;
        panel.heading = (panel.traces.size() == 1 ? measure->name : shared).text();
    }
    return panels;
}

Row panelsOfMeasures(const ChartContent& content, const ChartStyle& style) {
    Row panels;
    for (const Measure* measure : content.measures) {
        PanelLayout& panel = panels.emplace_back(PanelLayout{measure->name.text(), style.ink, measure->unit});
        // The first city is drawn last, on top.
        for (std::size_t city = content.cities.size(); city-- > 0;)
            if (content.has(city, measure))
                panel.traces.push_back({city, measure, style.cityColour(content.cities[city].colour)});
    }
    return panels;
}

std::vector<Row> wrapped(const Row& panels, QSizeF size) {
    const auto count = static_cast<double>(panels.size());
    const auto misfit = [&](double rows) {
        return std::abs(
            std::log(size.width() / std::ceil(count / rows) / (size.height() / rows) / kBestAspect));
    };
    double rowCount = 1;
    for (int rows = 2; rows <= count && size.height() / rows >= kLowestRow; ++rows)
        if (misfit(rows) < misfit(rowCount))
            rowCount = rows;
    const auto across = static_cast<std::size_t>(std::ceil(count / rowCount));
    std::vector<Row> rows;
    for (const PanelLayout& panel : panels) {
        if (rows.empty() || rows.back().size() == across)
            rows.emplace_back();
        rows.back().push_back(panel);
    }
    return rows;
}

/// A column for each city, with its panels one under another.
std::vector<Row> sideBySide(const ChartContent& content, const ChartStyle& style) {
    std::vector<Row> rows;
    const bool hasPlans = std::ranges::any_of(content.cities, &ChartCity::isPlan);
    for (std::size_t city = 0; city < content.cities.size(); ++city) {
        const ChartCity& shown = content.cities[city];
        // Each plan's panel has the city's past.
        if (city == 0 && hasPlans && !shown.isPlan)
            continue;
        for (std::size_t row = 0; PanelLayout & panel : panelsOfCity(content, city, style)) {
            if (row == rows.size())
                rows.emplace_back();
            panel.heading =
                row == 0 && !content.mixesRules() ? shown.name : u"%1 · %2"_s.arg(shown.name, panel.heading);
            panel.headingColour = style.cityColour(shown.colour);
            rows[row++].push_back(std::move(panel));
        }
    }
    for (std::size_t row = 0; row + 1 < rows.size(); ++row)
        for (PanelLayout& panel : rows[row])
            panel.hasTimeAxis = false;
    return rows;
}

/// Gives the panels of a row plots of equal width.
void spread(Row& row, const QRectF& frame, double axisWidth) {
    const auto axes = static_cast<double>(std::ranges::count(row, true, &PanelLayout::hasValueAxis));
    const double width = std::max(1.0, (frame.width() - axes * axisWidth) / static_cast<double>(row.size()));
    double left = frame.left();
    for (PanelLayout& panel : row) {
        const double right = left + width + (panel.hasValueAxis ? axisWidth : 0);
        panel.frame = {QPointF(std::round(left), frame.top()), QPointF(std::round(right), frame.bottom())};
        left = right;
    }
}

void scaleTogether(std::span<PanelLayout> panels, double pixels) {
    double low = 0;
    double high = 0;
    for (const PanelLayout& panel : panels)
        for (const Graph& graph : panel.graphs)
            for (const QList<QPointF>* points : {&graph.points, &graph.floor})
                for (const QPointF& point : *points) {
                    low = std::min(low, point.y());
                    high = std::max(high, point.y());
                }
    Scale scale = valueScale(low, high, panels.front().unit.format, pixels);
    scale.title = panels.front().unit.name.text();
    for (PanelLayout& panel : panels)
        panel.values = scale;
}

void fill(Row& row, const QRectF& frame, const ChartContent& content, Period period,
          const ChartStyle& style) {
    const double line = QFontMetricsF(style.font).height();
    for (std::size_t index = 1; index < row.size(); ++index)
        row[index].hasValueAxis = row[index - 1].unit != row[index].unit;
    spread(row, frame, kValueAxisLines * line);
    for (PanelLayout& panel : row) {
        const double width = panel.frame.width() - (panel.hasValueAxis ? kValueAxisLines : 0) * line;
        panel.graphs = graphsOf(panel.traces, content, period, width, style);
        panel.time = timeScale(period, width);
        panel.time.title = content.alignment == Alignment::ByDate ? Tr::tr("Year") : Tr::tr("Years played");
    }
    const double height =
        frame.height() - line * (kHeadingLines + (row.front().hasTimeAxis ? kTimeAxisLines : 0));
    for (auto first = row.begin(); first != row.end();) {
        const auto last = std::ranges::find(first + 1, row.end(), true, &PanelLayout::hasValueAxis);
        scaleTogether({first, last}, height);
        first = last;
    }
}

} // namespace

std::vector<PanelLayout> layOutPanels(const ChartContent& content, Period period, QSizeF size,
                                      const ChartStyle& style) {
    if (content.measures.empty() || content.cities.empty())
        return {};
    std::vector<Row> rows = content.isOverlaid()    ? wrapped(panelsOfMeasures(content, style), size)
                            : content.isComparing() ? sideBySide(content, style)
                                                    : wrapped(panelsOfCity(content, 0, style), size);
    const double axisHeight = kTimeAxisLines * QFontMetricsF(style.font).height();
    const auto hasAxis = [](const Row& row) { return row.front().hasTimeAxis; };
    const double rest =
        size.height() - axisHeight * static_cast<double>(std::ranges::count_if(rows, hasAxis));
    std::vector<PanelLayout> panels;
    double top = 0;
    for (Row& row : rows) {
        const double height =
            std::floor(rest / static_cast<double>(rows.size()) + (hasAxis(row) ? axisHeight : 0));
        fill(row, {0, top, size.width(), height}, content, period, style);
        std::ranges::move(row, std::back_inserter(panels));
        top += height;
    }
    return panels;
}

} // namespace holm::ui::charts
