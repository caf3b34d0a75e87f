#include "core/study/forecast.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/script/commands.h"

#include <QThread>

#include <atomic>
#include <future>

namespace holm {
namespace {

/// Each thread plays its own copy of the city. Together they may have this many cells, about 1 GiB.
constexpr int kMostCellsAtOnce = 12 * kLargestMapSide * kLargestMapSide;

struct Run {
    /// Year by year, from the start.
    std::vector<double> figures;
    Tick lastTick = 0;
};

City startOf(City city, const Command& policy) {
    city.mode = Mode::Play;
    if (!city.canAdvance())
        throw Error(Tr::tr("This game is over, so there is nothing to forecast."));
    perform(city, policy);
    city.settle();
    return city;
}

Band bandOf(std::vector<double>& values) {
    if (const auto unknown = std::ranges::find_if(values, [](double value) { return std::isnan(value); });
        unknown != values.end())
        return {*unknown, *unknown, *unknown};
    std::ranges::sort(values);
    const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(values.size() - 1);
        return std::lerp(values[static_cast<std::size_t>(place)],
                         values[static_cast<std::size_t>(std::ceil(place))], place - std::floor(place));
    };
    return {quantile(0.1), quantile(0.5), quantile(0.9)};
}

Projection summarise(const City& start, const std::vector<Run>& runs, int years) {
    const std::size_t width = runs.front().figures.size() / (years + 1);
    const Tick lastTick = std::ranges::max_element(runs, {}, &Run::lastTick)->lastTick;
    Projection projection;
    std::vector<double> values(runs.size());
    for (Tick year = 0; year == 0 || projection.years.back().tick < lastTick; ++year) {
        Projection::Year& row = projection.years.emplace_back();
        row.tick = std::min(lastTick, start.tick + year * start.rules().ticksPerYear);
        for (std::size_t column = 0; column < width; ++column) {
            std::ranges::transform(runs, values.begin(),
                                   [&](const Run& run) { return run.figures[year * width + column]; });
            row.bands.push_back(bandOf(values));
        }
    }
    return projection;
}

/// Calls `work` on this thread and on as many more as can be made, up to `threads` in all, and passes on
/// what any of them throws. A QThreadPool would wait for ever for a thread that it could not start.
void runOnThreads(int threads, const std::function<void()>& work) {
    std::vector<std::future<void>> helpers;
    helpers.reserve(threads);
    for (int running = 1; running < threads; ++running) {
        try {
            helpers.push_back(std::async(std::launch::async, work));
        } catch (const std::system_error&) {
            break;
        }
    }
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

std::vector<Projection> playPolicies(const City& city, const ForecastRequest& request,
                                     const ProgressMonitor& monitor) {
    // More threads than cores would only take more memory.
    const int threads =
        std::min({request.threads > 0 ? request.threads : request.runs, request.runs,
                  QThread::idealThreadCount(), kMostCellsAtOnce / static_cast<int>(city.map.size().area())});
    const double yearsInAll = static_cast<double>(request.policies.size()) * request.runs * request.years;
    std::atomic<std::int64_t> yearsDone = 0;
    std::atomic<bool> isStopped = false;
    const auto play = [&](City future, std::uint64_t seed) {
        future.random = Random::seeded(seed);
        Run run{request.figures(future)};
        run.figures.reserve(run.figures.size() * (request.years + 1));
        for (int year = 0; year < request.years && !isStopped; ++year) {
            future.advance(future.rules().ticksPerYear);
            std::ranges::copy(request.figures(future), std::back_inserter(run.figures));
            monitor.report(static_cast<double>(++yearsDone) / yearsInAll);
            if (monitor.isCancelled())
                isStopped = true;
        }
        run.lastTick = future.tick;
        return run;
    };

    std::vector<Projection> projections;
    for (const Command& policy : request.policies) {
        const City start = startOf(city, policy);
        std::vector<Run> runs(request.runs);
        std::atomic<std::size_t> next = 0;
        runOnThreads(threads, [&] {
            try {
                for (std::size_t index = next++; index < runs.size() && !isStopped; index = next++)
                    runs[index] = play(start, index + 1);
            } catch (...) {
                isStopped = true;
                throw;
            }
        });
        if (isStopped)
            return {};
        projections.push_back(summarise(start, runs, request.years));
    }
    return projections;
}

} // namespace

QString ForecastRequest::whyRefused() const {
    const auto yearsKept = years * std::max<std::int64_t>(runs, std::ssize(policies));
    if (years >= 1 && years <= kMostYears && runs >= 1 && runs <= kMostRuns && yearsKept <= kMostYearsInAll)
        return {};
    return Tr::tr("A forecast can have 1 to %1 runs of 1 to %2 years, and %3 years in all.")
        .arg(numberText(kMostRuns), numberText(kMostYears), numberText(kMostYearsInAll));
}

std::vector<double> measuresOf(const City& city) {
    std::vector<double> values(city.rules().measures.size());
    std::ranges::transform(city.rules().measures, values.begin(),
                           [&](const Measure& measure) { return measure.value(city); });
    return values;
}

std::vector<Projection> forecast(const City& city, const ForecastRequest& request,
                                 const ProgressMonitor& monitor) {
    if (const QString reason = request.whyRefused(); !reason.isEmpty())
        throw Error(reason);
    try {
        return playPolicies(city, request, monitor);
    } catch (const Error&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw Error(Tr::tr("There is not enough memory for this forecast."));
    } catch (const std::exception& failure) {
        throw Error(Tr::tr("The forecast failed: %1").arg(QString::fromLocal8Bit(failure.what())));
    }
}

} // namespace holm
