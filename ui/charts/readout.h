#pragma once

#include "ui/charts/chart_content.h"
#include "ui/charts/chart_style.h"

#include <QStringList>

namespace holm::ui::charts {

/// A measure of a city at one time: recorded, or else forecast.
struct Reading {
    double time = 0;
    Tick tick = 0;
    /// A record's three figures are equal.
    Band band;
    bool isForecast = false;
};

/// The record or the forecast year nearest to `time`, if the city has one there.
std::optional<Reading> readingAt(const ChartContent& content, std::size_t city, const Measure* measure,
                                 double time);
/// The time of the first reading that any city has near `time`.
double snapped(const ChartContent& content, double time);

/// The table at the crosshair.
struct Readout {
    struct Cell {
        QString value;
        /// The difference from the first city, or the range of a forecast.
        QString aside;
    };
    struct Row {
        QColor colour;
        QString label;
        std::vector<Cell> cells;
    };

    QString title;
    /// Empty for one city, whose rows are its measures. Otherwise the rows are the cities.
    QStringList columns;
    std::vector<Row> rows;
    QStringList events;

    /// A line for each row, for a screen reader.
    QString text() const;
};

/// With the events that lie within `reach` years.
Readout readoutAt(const ChartContent& content, double time, double reach, const ChartStyle& style);

} // namespace holm::ui::charts
