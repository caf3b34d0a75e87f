#pragma once

#include "core/model/city.h"

#include <QList>
#include <QPointF>

namespace holm {

/// A stretch of a chart's time axis, in years.
struct Period {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
    friend bool operator==(Period, Period) = default;
};

enum class Alignment : std::uint8_t { ByDate, SinceStart };

/// A city's history laid along a time axis. No query reads more of a long history than of a short one,
/// but for a binary search.
class Series {
public:
    /// The city must outlive this.
    Series(const City& city, Alignment alignment);

    double timeOf(Tick tick) const { return city_->rules().yearAt(tick) - origin_; }
    /// From the first record to the city's present.
    Period period() const;
    /// The record nearest to `time`; none before the history begins and after it ends.
    std::optional<Record> recordNear(double time) const;
    /// The indices of the records within `period`, as [first, last).
    std::pair<std::size_t, std::size_t> recordsIn(Period period) const;

    /// The known values of a measure, by its measureIndex(), in `period` and just outside it. Where records
    /// crowd, time is cut into at most about `slices` slices and each gives its lowest and its highest, so
    /// that peaks survive.
    QList<QPointF> points(std::size_t measure, Period period, int slices) const;

private:
    std::size_t firstFrom(double time, std::size_t low = 0) const;

    const City* city_;
    double origin_ = 0;
};

/// The least of 1, 2 or 5 times a power of ten that is at least `step`.
double roundStep(double step);

} // namespace holm
