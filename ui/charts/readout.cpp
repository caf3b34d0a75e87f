#include "ui/charts/readout.h"

#include "core/base/text.h"
#include "core/model/measures.h"

namespace holm::ui::charts {
namespace {

constexpr qsizetype kMostEvents = 3;
const auto kUnknown = u"–"_s;

/// The first reading that any city has there, and which city that is.
std::optional<std::pair<Reading, std::size_t>> firstReading(const ChartContent& content, double time) {
    for (std::size_t city = 0; city < content.cities.size(); ++city)
        for (const Measure* measure : content.measures)
            if (const auto reading = readingAt(content, city, measure, time))
                return std::pair(*reading, city);
    return {};
}

QString titleAt(const ChartContent& content, double time) {
    if (content.alignment == Alignment::SinceStart)
        return Tr::tr("Year %1").arg(decimalText(time, 1));
    if (const auto first = firstReading(content, time))
        return content.rulesOf(first->second).dateText(first->first.tick);
    return QString::number(std::llround(std::floor(time)));
}

void listMeasures(Readout& readout, const ChartContent& content, double time, const ChartStyle& style) {
    for (const Measure* measure : content.measures) {
        const auto text = [&](double value) { return valueText(*measure, value, content.rulesOf(0)); };
        Readout::Cell cell{kUnknown};
        if (const auto reading = readingAt(content, 0, measure, time)) {
            cell.value = text(reading->band.p50);
            if (reading->isForecast)
                cell.aside = Tr::tr("%1 to %2").arg(text(reading->band.p10), text(reading->band.p90));
        }
        readout.rows.push_back({style.colourOf(*measure), measure->name.text(), {cell}});
    }
}

void listCities(Readout& readout, const ChartContent& content, double time, const ChartStyle& style) {
    for (const ChartCity& city : content.cities)
        readout.rows.push_back({style.cityColour(city.colour), city.name});
    for (const Measure* measure : content.measures) {
        readout.columns += measure->name.text();
        std::optional<double> base;
        for (std::size_t city = 0; city < content.cities.size(); ++city) {
            Readout::Cell& cell = readout.rows[city].cells.emplace_back(Readout::Cell{kUnknown});
            const auto reading = readingAt(content, city, measure, time);
            if (!reading)
                continue;
            cell.value = valueText(*measure, reading->band.p50, content.rulesOf(city));
            if (base)
                cell.aside = differenceText(*measure, reading->band.p50 - *base, content.rulesOf(city));
            else
                base = reading->band.p50;
        }
    }
}

QStringList eventsNear(const ChartContent& content, double time, double reach) {
    QStringList events;
    for (std::size_t city = 0; city < content.cities.size(); ++city) {
        const ChartCity& shown = content.cities[city];
        const Series series = content.seriesOf(city);
        for (const Marker& marker : shown.city->history.markers()) {
            if (shown.isPlan || events.size() == kMostEvents)
                break;
            if (std::abs(series.timeOf(marker.tick) - time) > reach)
                continue;
            const QString text = markerText(marker, content.rulesOf(city));
            events += content.isComparing() ? u"%1 · %2"_s.arg(shown.name, text) : text;
        }
    }
    return events;
}

} // namespace

std::optional<Reading> readingAt(const ChartContent& content, std::size_t city, const Measure* measure,
                                 double time) {
    if (!content.has(city, measure))
        return {};
    const std::size_t index = content.indexOf(city, measure);
    const Series series = content.seriesOf(city);
    if (const std::optional<Record> record = series.recordNear(time); record && record->knows(index)) {
        const double value = (*record)[index];
        // A plan's own figures begin where the forecast does.
        if (!content.cities[city].isPlan ||
            record->tick <= content.cities[city].projection->years.front().tick)
            return Reading{series.timeOf(record->tick), record->tick, {value, value, value}};
    }
    const auto& projection = content.cities[city].projection;
    if (!projection)
        return {};
    const auto distance = [&](const Projection::Year& year) {
        return std::abs(series.timeOf(year.tick) - time);
    };
    const Projection::Year& nearest = *std::ranges::min_element(projection->years, {}, distance);
    const Band& band = nearest.bands[index];
    if (distance(nearest) > 0.5 || std::isnan(band.p50))
        return {};
    return Reading{series.timeOf(nearest.tick), nearest.tick, band, true};
}

double snapped(const ChartContent& content, double time) {
    const auto first = firstReading(content, time);
    return first ? first->first.time : time;
}

QString Readout::text() const {
    QStringList lines{(QStringList(title) + columns).join(u'\t')};
    for (const Row& row : rows) {
        QString& line = lines.emplace_back(row.label);
        for (const Cell& cell : row.cells)
            line += u'\t' + cell.value + (cell.aside.isEmpty() ? QString() : u" (%1)"_s.arg(cell.aside));
    }
    return (lines + events).join(u'\n');
}

Readout readoutAt(const ChartContent& content, double time, double reach, const ChartStyle& style) {
    Readout readout{titleAt(content, time)};
    if (content.isComparing())
        listCities(readout, content, time, style);
    else
        listMeasures(readout, content, time, style);
    if (content.showsMarkers)
        readout.events = eventsNear(content, time, reach);
    return readout;
}

} // namespace holm::ui::charts
