#include "core/study/series.h"

namespace holm {
namespace {

/// A slice with more records than this is judged by so many, evenly spread.
constexpr std::size_t kMostProbes = 64;

} // namespace

Series::Series(const City& city, Alignment alignment) : city_(&city) {
    if (alignment == Alignment::SinceStart)
        origin_ = std::floor(period().from);
}

Period Series::period() const {
    const History& history = city_->history;
    return {timeOf(history.empty() ? city_->tick : std::min(city_->tick, history[0].tick)),
            timeOf(city_->tick)};
}

std::size_t Series::firstFrom(double time, std::size_t low) const {
    const History& history = city_->history;
    const auto isEarlier = [&](std::size_t index) { return timeOf(history[index].tick) < time; };
    // The answer is usually near `low`, so gallop from there.
    std::size_t high = low;
    for (std::size_t leap = 1; high < history.size() && isEarlier(high); leap *= 2) {
        low = high + 1;
        high = std::min(history.size(), high + leap);
    }
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        if (isEarlier(middle))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

std::optional<Record> Series::recordNear(double time) const {
    const History& history = city_->history;
    if (history.empty())
        return {};
    const auto distance = [&](std::size_t index) { return std::abs(timeOf(history[index].tick) - time); };
    std::size_t index = firstFrom(time);
    const bool isOutside = index == 0 || index == history.size();
    if (index == history.size() || (index > 0 && distance(index - 1) < distance(index)))
        --index;
    const double halfGap = 0.5 * city_->rules().ticksPerRecord / city_->rules().ticksPerYear;
    return isOutside && distance(index) > halfGap ? std::nullopt : std::optional(history[index]);
}

std::pair<std::size_t, std::size_t> Series::recordsIn(Period period) const {
    const std::size_t first = firstFrom(period.from);
    return {first, firstFrom(std::nextafter(period.to, std::numeric_limits<double>::infinity()), first)};
}

QList<QPointF> Series::points(std::size_t measure, Period period, int slices) const {
    const History& history = city_->history;
    QList<QPointF> points;
    const auto add = [&](std::size_t index) {
        if (history[index].knows(measure))
            points.append({timeOf(history[index].tick), history[index][measure]});
    };
    auto [first, last] = recordsIn(period);
    if (first > 0)
        add(first - 1);
    // Slices start at whole multiples of their width, so that the line holds still as the city runs.
    const double width = std::exp2(std::ceil(std::log2(period.length() / std::max(1, slices))));
    const bool isCrowded = last - first > 2 * static_cast<std::size_t>(slices);
    const std::size_t start = first;
    while (first < last) {
        // The first record and the latest are always drawn.
        std::size_t end = first + 1;
        if (isCrowded && first != start && end < last)
            end = std::min(last - 1,
                           firstFrom((std::floor(timeOf(history[first].tick) / width) + 1) * width, end));
        std::size_t lowest = first;
        std::size_t highest = first;
        for (std::size_t index = first; index < end; index += 1 + (end - first - 1) / kMostProbes) {
            const double value = history[index][measure];
            if (value < history[lowest][measure] || !history[lowest].knows(measure))
                lowest = index;
            if (value >= history[highest][measure] || !history[highest].knows(measure))
                highest = index;
        }
        add(std::min(lowest, highest));
        if (lowest != highest)
            add(std::max(lowest, highest));
        first = end;
    }
    if (last < history.size())
        add(last);
    return points;
}

double roundStep(double step) {
    const double power = std::pow(10, std::floor(std::log10(step)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= step)
            return factor * power;
    return 10 * power;
}

} // namespace holm
