#pragma once

#include "core/study/replay.h"

namespace holm {

/// Where eight runs in ten came out, and their median.
struct Band {
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;
};

/// The figures of one policy, now and after each year. It stops short if the game ends first.
struct Projection {
    struct Year {
        Tick tick = 0;
        std::vector<Band> bands;
    };
    std::vector<Year> years;
};

/// The value of each of the rule set's measures, in order.
std::vector<double> measuresOf(const City& city);

struct ForecastRequest {
    static constexpr int kMostYears = 10'000;
    static constexpr int kMostRuns = 10'000;
    /// Years times runs: the figures of a policy's runs are all held at once.
    static constexpr int kMostYearsInAll = 1'000'000;

    int years = 20;
    /// Every policy meets the same seeds, 1 to `runs`, so that luck favours none.
    int runs = 32;
    /// Each is what the mayor does at the start.
    std::vector<Command> policies{Command()};
    std::function<std::vector<double>(const City&)> figures = measuresOf;
    /// At most so many, or 0 for all cores. It never changes the result.
    int threads = 0;

    /// Empty if it is within the limits.
    QString whyRefused() const;
};

/// One projection for each policy, or none if cancelled.
/// Throws Error if the request is past the limits, a policy is refused, the game is over or a run fails, as
/// for want of memory.
std::vector<Projection> forecast(const City& city, const ForecastRequest& request,
                                 const ProgressMonitor& monitor = {});

} // namespace holm
