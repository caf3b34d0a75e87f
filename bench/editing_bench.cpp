// Edits, readings and files, without a window.

#include "bench/subjects.h"
#include "core/edit/construction.h"
#include "core/edit/draft.h"
#include "core/edit/shape.h"
#include "core/edit/stroke.h"
#include "core/io/city_file.h"
#include "core/script/commands.h"
#include "core/script/script.h"
#include "core/terrain/generator.h"
#include "tests/support/tools.h"

namespace holm::bench {
namespace {

void generateIsland(State& state, MapSize size) {
    terrain::Settings settings = terrain::defaultSettings(terrain::Preset::Island);
    settings.size = size;
    for ([[maybe_unused]] const auto each : state) {
        ++settings.seed;
        benchmark::DoNotOptimize(terrain::generate(settings));
    }
}
BENCHMARK_CAPTURE(generateIsland, 120x100, MapSize{120, 100});
BENCHMARK_CAPTURE(generateIsland, 2048x2048, MapSize{2048, 2048})->Iterations(3);

template <typename Plan>
void planAndApply(State& state, const City& start, Plan plan) {
    for ([[maybe_unused]] const auto once : state) {
        City city = start;
        std::shared_ptr<const ChangeSet> changes;
        state.counters["plan_ms"] = millisecondsOf([&] {
            Draft draft(city);
            plan(draft);
            changes = std::make_shared<const ChangeSet>(draft.changes());
        });
        state.counters["cells"] = static_cast<double>(changes->cells.size());
        state.counters["apply_ms"] = millisecondsOf([&] { applyChanges(city, *changes); });
    }
}

void tenThousandZones(State& state) {
    planAndApply(state, largestPlain(), [](Draft& draft) {
        useTool(draft, {&test::toolOf("residential"), {50, 50}, {349, 349}});
    });
}
BENCHMARK(tenThousandZones)->Iterations(1);

void floodFillTheSea(State& state) {
    City city = largestIsland();
    city.mode = Mode::Edit;
    planAndApply(state, city,
                 [](Draft& draft) { paintGround(draft, Ground::Sand, floodShape(draft.map(), {}).cells()); });
}
BENCHMARK(floodFillTheSea)->Iterations(1);

void longScript(State& state) {
    QByteArray script;
    for (int line = 0; line < state.range(0); ++line)
        script += "residential " + QByteArray::number(line * 7919 % 600 * 3) + ' ' +
                  QByteArray::number(line / 600 * 3) + '\n';
    City city = largestPlain();
    for ([[maybe_unused]] const auto once : state)
        runScript(city, script);
}
BENCHMARK(longScript)->ArgName("lines")->Arg(10'000)->Arg(100'000)->Iterations(1);

void spreadAllPower(State& state) {
    const classic::Index& index = classic::simulationOf(largestCity()).index;
    for ([[maybe_unused]] const auto each : state) {
        state.PauseTiming();
        classic::Power power(largestCity().map);
        state.ResumeTiming();
        power.settle(largestCity().map, index.buildings);
    }
}
BENCHMARK(spreadAllPower)->Iterations(5);

void wholeOverlays(State& state) {
    const City& city = largestCity();
    for ([[maybe_unused]] const auto once : state)
        for (const Overlay& overlay : city.rules().overlays)
            state.counters[test::keyOf(overlay).toStdString()] =
                millisecondsOf([&] { overlay.field(city, city.map.bounds()); });
}
BENCHMARK(wholeOverlays)->Iterations(1);

void inspect(State& state) {
    const City& city = largestCity();
    Random random = Random::seeded(1);
    std::vector<double> times;
    for ([[maybe_unused]] const auto each : state)
        times.push_back(millisecondsOf([&] {
            city.simulation().inspect(city, {random.below(2000), random.below(2000)});
        }));
    reportSpread(state, "ms", times);
}
BENCHMARK(inspect)->Iterations(2000);

void listTroubles(State& state, Subject subject) {
    const City& city = subject();
    for ([[maybe_unused]] const auto each : state)
        benchmark::DoNotOptimize(city.simulation().troubles(city, 500));
}
BENCHMARK_CAPTURE(listTroubles, small, smallCity);
BENCHMARK_CAPTURE(listTroubles, largest, largestCity);

const City& oldCity() {
    static const City city = [] {
        City old = classicCity(u"senri"_s);
        old.advance(10'000 * classic::kTicksPerYear);
        return old;
    }();
    return city;
}

void saveAndLoad(State& state, Subject subject) {
    const City& city = subject();
    const QString path = scratchFile(u"saved.holm"_s);
    for ([[maybe_unused]] const auto once : state) {
        state.counters["save_ms"] = millisecondsOf([&] { io::saveCity(city, path); });
        state.counters["load_ms"] = millisecondsOf([&] { io::loadCity(path); });
    }
}
BENCHMARK_CAPTURE(saveAndLoad, small, smallCity)->Iterations(1);
BENCHMARK_CAPTURE(saveAndLoad, largest, largestCity)->Iterations(1);
BENCHMARK_CAPTURE(saveAndLoad, ten_thousand_years, oldCity)->Iterations(1);

} // namespace
} // namespace holm::bench
