#pragma once

#include "core/model/history.h"
#include "core/model/measures.h"

#include <QColor>
#include <QFont>

class QPalette;

namespace holm::ui::charts {

/// The colours and the type of the charts, for a light or a dark palette.
class ChartStyle {
public:
    /// Colour 0 is the open city's, then come the compared cities', then the plans' of a forecast.
    static constexpr int kMostCompared = 5;
    static constexpr int kMostPlans = 4;

    ChartStyle(const QPalette& palette, const QFont& font);

    QColor paper;
    QColor ink;
    QFont font;

    /// Ink thinned towards the paper; `strength` is from 0 to 1.
    QColor faded(double strength) const;
    QColor mutedInk() const { return faded(0.68); }
    QFont boldFont() const;
    QColor colourOf(const Measure& measure) const;
    QColor colourOf(Marker::Kind kind) const;
    QColor cityColour(int colour) const;

    friend bool operator==(const ChartStyle&, const ChartStyle&) = default;

private:
    QColor legible(const QColor& colour) const;
};

} // namespace holm::ui::charts
