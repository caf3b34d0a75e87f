#include "bench/subjects.h"
#include "core/rules/town/simulation.h"
#include "core/rules/town/solver.h"
#include "core/script/script.h"
#include "core/study/forecast.h"
#include "core/study/timeline.h"

namespace holm::bench {
namespace {

/// The same years of the same city at both sizes, so that the two can be compared cell for cell.
void tickForEachCell(State& state) {
    constexpr int kTicks = 2 * classic::kTicksPerYear;
    City small = classicCity(u"haight"_s);
    small.advance(classic::kTicksPerYear);
    const auto best = [](const City& start, int tries) {
        double least = std::numeric_limits<double>::max();
        for (; tries > 0; --tries) {
            City city = start;
            city.advance(20);
            least = std::min(least, millisecondsOf([&] { city.advance(kTicks); }));
        }
        return least / kTicks;
    };
    for ([[maybe_unused]] const auto once : state) {
        const double smallTick = best(small, 100);
        const double largeTick = best(largestCity(), 3);
        state.counters["small_ms"] = smallTick;
        state.counters["largest_ms"] = largeTick;
        state.counters["ratio"] =
            largeTick / largestCity().map.size().area() / (smallTick / small.map.size().area());
    }
}
BENCHMARK(tickForEachCell)->Iterations(1);

void tick(State& state, Subject subject, const char* script) {
    City city = subject();
    runScript(city, script);
    for ([[maybe_unused]] const auto each : state)
        city.advance();
}
constexpr const char* kQuakes =
    "disaster earthquake\ndisaster earthquake\ndisaster earthquake\ndisaster meltdown";
constexpr const char* kStarved = "fund transport 0\nwait 48";
BENCHMARK_CAPTURE(tick, small_on_fire, smallCity, kQuakes)->Iterations(96);
BENCHMARK_CAPTURE(tick, largest_on_fire, largestCity, kQuakes)->Iterations(96);
BENCHMARK_CAPTURE(tick, small_starved, smallCity, kStarved)->Iterations(96);
BENCHMARK_CAPTURE(tick, largest_starved, largestCity, kStarved)->Iterations(96);
BENCHMARK_CAPTURE(
    tick, largest_sparse, largestIsland,
    "mode edit\ngrass 1000 1000 1060 1060\ncoal 1000 1000\nresidential 1004 1000 1060 1060\nmode play")
    ->Iterations(480);

void tenThousandYears(State& state) {
    for ([[maybe_unused]] const auto once : state) {
        City city = classicCity(u"senri"_s);
        city.advance(10'000 * classic::kTicksPerYear);
    }
}
BENCHMARK(tenThousandYears)->Iterations(1);

void forecastOf32RunsOf20Years(State& state) {
    const City city = classicCity(u"kowloon"_s);
    for ([[maybe_unused]] const auto each : state)
        benchmark::DoNotOptimize(forecast(city, {.years = 20, .runs = 32}));
}
BENCHMARK(forecastOf32RunsOf20Years)->UseRealTime();

void rewind(State& state) {
    // As at top speed, when the window hears of the city once in many years.
    constexpr int kSlices = 40;
    City city = classicCity(u"kowloon"_s);
    Timeline timeline(std::make_shared<const City>(city));
    for (int slice = 0; slice < kSlices; ++slice) {
        city.advance(state.range(0) * classic::kTicksPerYear / kSlices);
        timeline.played(std::make_shared<const City>(city));
    }
    Random random = Random::seeded(1);
    std::vector<double> times;
    for ([[maybe_unused]] const auto each : state)
        times.push_back(millisecondsOf(
            [&] { timeline.replayTo(random.below(static_cast<int>(timeline.presentMonth()))).play(); }));
    reportSpread(state, "ms", times);
}
BENCHMARK(rewind)->ArgName("years")->Arg(100)->Arg(4000)->Iterations(100);

void solveTown(State& state, town::Input input) {
    for ([[maybe_unused]] const auto each : state)
        benchmark::DoNotOptimize(town::solve(town::newOriginalGame(), input));
}
BENCHMARK_CAPTURE(solveTown, keyboard, town::Input::Keyboard);
BENCHMARK_CAPTURE(solveTown, mouse, town::Input::Mouse);

} // namespace
} // namespace holm::bench
