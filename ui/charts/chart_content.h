#pragma once

#include "core/model/measures.h"
#include "core/study/forecast.h"
#include "core/study/series.h"

#include <QStringList>

namespace holm::ui {

QString nameOf(Chart chart);
QString keyOf(Chart chart);

enum class Arrangement : std::uint8_t { Overlaid, SideBySide };

/// One of the cities in a chart. The others are measured against the first.
struct ChartCity {
    QString name;
    std::shared_ptr<const City> city;
    /// Which of the colours it keeps in every chart. No two cities have the same.
    int colour = 0;
    /// A forecast of each of its rule set's measures, if there is one.
    std::shared_ptr<const Projection> projection;
    /// One of several plans for the first city, whose past it shares.
    bool isPlan = false;
};

/// What a chart is to show.
struct ChartContent {
    Chart chart = Chart::Population;
    std::vector<ChartCity> cities;
    /// Each is a row of the first rule set that has its key, and stands for that key in every city.
    std::vector<const Measure*> measures;
    Arrangement arrangement = Arrangement::Overlaid;
    Alignment alignment = Alignment::ByDate;
    bool showsMarkers = true;

    bool isComparing() const { return cities.size() > 1; }
    /// Overlaid cities have a panel for each measure, and lines in the cities' colours. Otherwise
    /// a city has a panel for each unit, and lines in the measures' colours.
    bool isOverlaid() const { return isComparing() && arrangement == Arrangement::Overlaid; }
    Series seriesOf(std::size_t city) const { return {*cities[city].city, alignment}; }
    const RuleSet& rulesOf(std::size_t city) const { return cities[city].city->rules(); }
    bool has(std::size_t city, const Measure* measure) const {
        return findMeasure(rulesOf(city), measure->key) != nullptr;
    }
    /// Where the city's records and its forecast have the measure.
    std::size_t indexOf(std::size_t city, const Measure* measure) const {
        return measureIndex(rulesOf(city), measure->key);
    }
    bool mixesRules() const;

    /// The measures that this chart can show of these cities.
    std::vector<const Measure*> availableMeasures() const;
    bool isShownAtFirst(const Measure* measure) const;
    /// What a reader must know of the chart, in the window and in its pictures: what the cities' rule
    /// sets do not have in common, and what a forecast was made from.
    QStringList notes() const;
    /// All that there is of pasts and forecasts.
    Period period() const;
};

} // namespace holm::ui
