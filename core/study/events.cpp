#include "core/study/events.h"

namespace holm {
namespace {

constexpr int kPeakYears = 20;
constexpr int kRecoveryYears = 5;
constexpr double kCollapsedShare = 2.0 / 3;
/// In a smaller town a few zones that come and go would count as a collapse.
constexpr double kSmallestPeak = 5000;

/// The recent peak, if the population of this record is far below it. `people` is that measure's index.
std::optional<double> peakFallenFrom(const History& history, std::size_t people, std::size_t index,
                                     Tick ticksPerYear) {
    const Tick since = history[index].tick - kPeakYears * ticksPerYear;
    double peak = 0;
    for (std::size_t earlier = index; earlier-- > 0 && history[earlier].tick >= since;)
        peak = std::fmax(peak, history[earlier][people]);
    if (peak >= kSmallestPeak && history[index][people] < kCollapsedShare * peak)
        return peak;
    return {};
}

std::optional<Event> collapseNow(const City& city) {
    const History& history = city.history;
    if (history.size() < 2 || history.back().tick != city.tick)
        return {};
    const std::size_t people = measureIndex(city.rules(), kPopulationKey);
    // Only a fall can cross the line, so most records need no search.
    const std::size_t last = history.size() - 1;
    if (history[last][people] >= history[last - 1][people])
        return {};
    const Tick year = city.rules().ticksPerYear;
    const std::optional<double> peak = peakFallenFrom(history, people, last, year);
    if (!peak)
        return {};
    const Tick since = city.tick - kRecoveryYears * year;
    for (std::size_t earlier = last; earlier-- > 0 && history[earlier].tick >= since;)
        if (peakFallenFrom(history, people, earlier, year))
            return {};
    return Event{.kind = TickEvent::Collapse, .peak = *peak};
}

bool hasDisasterNow(const City& city) {
    const std::span<const Marker> markers = city.history.markers();
    return !markers.empty() && markers.back().tick == city.tick &&
           markers.back().kind == Marker::Kind::Disaster;
}

} // namespace

std::vector<Event> playTick(City& city) {
    std::vector<Event> events;
    if (!city.canAdvance())
        return events;
    const TickEvents reported = city.advance();
    if (hasDisasterNow(city))
        for (const Notice& notice : city.simulation().notices(city))
            if (notice.tick == city.tick && notice.tone == Notice::Tone::Alarm && notice.place)
                events.push_back({TickEvent::Disaster, notice.place});
    if (const std::optional<Event> collapse = collapseNow(city))
        events.push_back(*collapse);
    for (const TickEvent kind :
         {TickEvent::MoneyShort, TickEvent::Budget, TickEvent::Verdict, TickEvent::GameOver})
        if (reported.testFlag(kind))
            events.push_back({kind});
    return events;
}

} // namespace holm
