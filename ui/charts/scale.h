#pragma once

#include "core/model/measures.h"
#include "core/study/series.h"

namespace holm::ui::charts {

/// An axis: its range, its title, and round ticks.
struct Scale {
    struct Notch {
        double value = 0;
        QString label;

        friend bool operator==(const Notch&, const Notch&) = default;
    };

    double low = 0;
    double high = 1;
    std::vector<Notch> notches;
    QString title;

    friend bool operator==(const Scale&, const Scale&) = default;
};

/// Covers `low`, `high` and zero, and ends on ticks.
Scale valueScale(double low, double high, Format format, double pixels);
/// Covers exactly the period, with ticks on whole years.
Scale timeScale(Period period, double pixels);

/// The part of all time that a chart shows. It follows the present unless it has been panned away.
class TimeWindow {
public:
    /// In years; none for all there are.
    std::optional<double> span() const { return span_; }
    void setSpan(std::optional<double> years);
    Period within(Period all) const;
    /// Multiplies the span, keeping the time `about` in its place.
    void zoom(double factor, double about, Period all);
    void pan(double years, Period all);

private:
    void endAt(double time, Period all);

    std::optional<double> span_;
    std::optional<double> end_;
};

} // namespace holm::ui::charts
