#include "ui/charts/graphs.h"

#include "core/base/text.h"
#include "ui/toolkit/theme.h"

namespace holm::ui::charts {
namespace {

/// A slice of time gives up to two points.
constexpr double kPixelsPerSlice = 3;
constexpr double kPixelsPerBar = 5;
constexpr double kMostBars = 80;
/// The share of a bar's slot that is left empty on each side.
constexpr double kBarGap = 0.14;
/// Over longer periods a line zigzags, and filling beneath it takes too long.
constexpr double kMostWashedYears = 250;
constexpr double kBandOpacity = 0.17;
constexpr double kWashOpacity = 0.07;

QString graphName(const Trace& trace, const QString& part) {
    return u"%1/%2/%3"_s.arg(QString::number(trace.city), trace.measure->key, part);
}

QList<QPointF> zeroLineUnder(const QList<QPointF>& points) {
    return points.isEmpty() ? points : QList<QPointF>{{points.front().x(), 0}, {points.back().x(), 0}};
}

/// Cuts a line at the ends of the period. A chart would clip it, but Qt's SVG files cannot.
void cut(QList<QPointF>& points, Period period) {
    const auto crossing = [](QPointF outside, QPointF inside, double time) {
        return QPointF(time,
                       std::lerp(outside.y(), inside.y(), (time - outside.x()) / (inside.x() - outside.x())));
    };
    while (!points.isEmpty() && points.front().x() < period.from)
        if (const QPointF outside = points.takeFirst(); !points.isEmpty() && points.front().x() > period.from)
            points.prepend(crossing(outside, points.front(), period.from));
    while (!points.isEmpty() && points.back().x() > period.to)
        if (const QPointF outside = points.takeLast(); !points.isEmpty() && points.back().x() < period.to)
            points.append(crossing(outside, points.back(), period.to));
}

/// A bar for each year, or for one year in several. `stack` has the indices of the measures that add up to
/// its length, the trace's own last.
Graph barsOf(const Trace& trace, const std::vector<std::size_t>& stack, const Series& series, Period period,
             double width) {
    Graph bars{Graph::Kind::Area, graphName(trace, u"bars"_s), trace.colour};
    const double years =
        roundStep(std::max(1.0, period.length() / std::min(kMostBars, width / kPixelsPerBar)));
    const double first = std::floor(period.from / years);
    for (int slot = 0; (first + slot) * years < period.to; ++slot) {
        const double from = (first + slot) * years;
        const double sampled = std::min(from + std::floor(years / 2) + 0.5, series.period().to);
        const std::optional<Record> record = sampled >= from ? series.recordNear(sampled) : std::nullopt;
        if (!record || !record->knows(stack.back()))
            continue;
        double length = 0;
        for (const std::size_t measure : stack)
            length += record->knows(measure) ? (*record)[measure] : 0;
        const double tip = trace.isHanging ? -length : length;
        const double left = from + kBarGap * years;
        const double right = std::min(from + (1 - kBarGap) * years, series.period().to);
        if (left < right)
            bars.points.append({{left, 0}, {left, tip}, {right, tip}, {right, 0}});
    }
    bars.floor = zeroLineUnder(bars.points);
    return bars;
}

/// The band and the median of a forecast. Spending hangs below what comes before it in `stack`.
std::pair<Graph, Graph> fanOf(const Trace& trace, const std::vector<std::size_t>& stack,
                              const Projection& projection, const Series& series, Period period,
                              double width) {
    Graph band{Graph::Kind::Area, graphName(trace, u"band"_s), faded(trace.colour, kBandOpacity)};
    Graph median{Graph::Kind::Median, graphName(trace, u"median"_s), trace.colour};
    const double sign = trace.isHanging ? -1 : 1;
    const auto stride = static_cast<std::size_t>(1 + period.length() * kPixelsPerSlice / width);
    const double margin = static_cast<double>(stride);
    for (std::size_t index = 0; index < projection.years.size(); ++index) {
        if (index % stride != 0 && index + 1 < projection.years.size())
            continue;
        const double time = series.timeOf(projection.years[index].tick);
        const Band& figures = projection.years[index].bands[stack.back()];
        if (time <= period.from - margin || time >= period.to + margin || std::isnan(figures.p50))
            continue;
        double above = 0;
        for (const std::size_t measure : stack)
            if (measure != stack.back())
                above += projection.years[index].bands[measure].p50;
        band.points.append({time, sign * (above + figures.p90)});
        band.floor.append({time, sign * (above + figures.p10)});
        median.points.append({time, sign * (above + figures.p50)});
    }
    return {band, median};
}

} // namespace

std::vector<Graph> graphsOf(const std::vector<Trace>& traces, const ChartContent& content, Period period,
                            double width, const ChartStyle& style) {
    width = std::max(width, 2 * kPixelsPerBar);
    std::vector<Graph> areas;
    std::vector<Graph> lines;
    std::vector<std::size_t> spending;
    for (const Trace& trace : traces) {
        const ChartCity& shown = content.cities[trace.city];
        const Series series = content.seriesOf(trace.city);
        const std::size_t measure = content.indexOf(trace.city, trace.measure);
        if (trace.isHanging) {
            // Each bar reaches from zero, so the longer ones go behind.
            spending.push_back(measure);
            areas.insert(areas.begin(), barsOf(trace, spending, series, period, width));
        } else if (trace.measure->form == Measure::Form::Income && !content.isOverlaid()) {
            areas.push_back(barsOf(trace, {measure}, series, period, width));
        } else if (!content.isOverlaid() || !shown.isPlan || trace.city == 0) {
            const auto points = series.points(measure, period, static_cast<int>(width / kPixelsPerSlice));
            if (!content.isOverlaid() && trace.colour == style.cityColour(0) &&
                period.length() <= kMostWashedYears)
                areas.push_back({Graph::Kind::Area, graphName(trace, u"wash"_s),
                                 faded(trace.colour, kWashOpacity), points, zeroLineUnder(points)});
            lines.push_back({Graph::Kind::Line, graphName(trace, u"past"_s), trace.colour, points});
        }
        if (shown.projection) {
            auto [band, median] = fanOf(trace, trace.isHanging ? spending : std::vector{measure},
                                        *shown.projection, series, period, width);
            areas.push_back(std::move(band));
            lines.push_back(std::move(median));
        }
    }
    const Trace& first = traces.back();
    if (const auto limit = first.measure->limit)
        areas.push_back({Graph::Kind::Limit,
                         graphName(first, u"limit"_s),
                         style.colourOf(Marker::Kind::Disaster),
                         {{period.from, *limit}, {period.to, *limit}}});
    std::ranges::move(lines, std::back_inserter(areas));
    for (Graph& graph : areas) {
        cut(graph.points, period);
        cut(graph.floor, period);
    }
    return areas;
}

} // namespace holm::ui::charts
