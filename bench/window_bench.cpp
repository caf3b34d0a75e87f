// The real window, with a map of 1920 x 1080 pixels and the minimap open.

#include "bench/subjects.h"
#include "core/edit/construction.h"
#include "tests/support/tools.h"
#include "tests/ui/support/map_gestures.h"
#include "ui/charts/chart_widget.h"
#include "ui/render/map_renderer.h"

#include <QDockWidget>
#include <QSpinBox>
#include <QTest>

#include <ctime>

namespace holm::bench {
namespace {

constexpr QSize kMapPixels{1920, 1080};
constexpr int kFrameMilliseconds = 16;

/// Unlike QTest::qWait(), this handles each event as soon as it comes.
void idle(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

struct Window {
    test::WindowFixture fixture;
    test::MapGestures mouse{fixture};
    ui::MapView& map = mouse.map();
    QWidget* minimap = fixture.showDock(u"minimap"_s)->widget();

    explicit Window(const City& city) : fixture(city) {
        fixture.showDock(u"charts"_s);
        for (int round = 0; round < 3; ++round) {
            fixture.window().resize(fixture.window().size() + kMapPixels - map.size());
            idle(100);
        }
    }

    CellPos middle() { return fixture.city().map.bounds().centre(); }

    void runAtTopSpeed() {
        fixture.document().setSpeed(ui::Speed::Fastest);
        fixture.document().setRunning(true);
    }

    /// Calls `act(frame)` sixty times a second, and reports how long the frames took and how long
    /// the GUI thread was ever away from its events.
    template <typename Act>
    void measureFrames(State& state, int count, Act act) {
        std::vector<double> frames;
        std::vector<double> holds;
        QElapsedTimer sinceBeat;
        QTimer heartbeat;
        heartbeat.setTimerType(Qt::PreciseTimer);
        heartbeat.callOnTimeout([&] { holds.push_back(static_cast<double>(sinceBeat.restart())); });
        heartbeat.start(2);
        sinceBeat.start();
        for (int frame = 0; frame < count; ++frame) {
            frames.push_back(millisecondsOf([&] {
                act(frame);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            }));
            idle(std::max(1, kFrameMilliseconds - static_cast<int>(frames.back())));
        }
        reportSpread(state, "frame", frames);
        state.counters["held_max"] = std::ranges::max(holds);
    }
};

/// For each zoom and overlay, the median of a few frames between which the view pans and the city ticks.
/// Painting alone: the gestures below also count handing the frame to the display.
void paint(State& state, Subject subject) {
    Window window(subject());
    QImage frameBuffer(kMapPixels, QImage::Format_RGB32);
    for ([[maybe_unused]] const auto once : state) {
        std::vector<double> medians;
        for (const Overlay& overlay : {*classic::overlayOf("land-value"), *classic::overlayOf("balance"),
                                       *classic::overlayOf("power")}) {
            window.fixture.view().setShown(overlay, true);
            for (const double zoom : render::kZoomSteps) {
                window.map.setView(zoom, window.middle());
                std::vector<double> times;
                for (int frame = 0; frame < 7; ++frame) {
                    window.fixture.document().step();
                    while (window.fixture.document().isBusy())
                        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                    window.map.pan({7, 3});
                    times.push_back(millisecondsOf([&] {
                        window.map.render(&frameBuffer);
                        window.minimap->render(&frameBuffer);
                    }));
                    idle(1);
                }
                std::ranges::sort(times);
                medians.push_back(times[times.size() / 2]);
                if (medians.back() == std::ranges::max(medians))
                    state.SetLabel(
                        u"slowest: %1 at %2 px"_s.arg(test::keyOf(overlay)).arg(zoom).toStdString());
            }
            window.fixture.view().setShown(overlay, false);
        }
        reportSpread(state, "ms", medians);
    }
}
BENCHMARK_CAPTURE(paint, small, smallCity)->Iterations(1);
BENCHMARK_CAPTURE(paint, largest, largestCity)->Iterations(1);

enum class Gesture { Pan, Zoom, Paint };

void gestureAtTopSpeed(State& state, Gesture gesture) {
    Window window(largestCity());
    window.map.setView(8, window.middle());
    window.fixture.view().setShown(*classic::overlayOf("land-value"), true);
    window.mouse.pick(u"bulldoze"_s);
    window.runAtTopSpeed();
    idle(500);
    for ([[maybe_unused]] const auto once : state) {
        window.measureFrames(state, 400, [&](int frame) {
            const CellPos pos = window.middle() + CellPos{frame % 20, frame / 20 * 2 + frame % 20 / 10};
            if (gesture == Gesture::Pan)
                window.map.pan({11, 5});
            else if (gesture == Gesture::Zoom && frame % 4 == 0)
                window.map.zoom((frame / 4 + 12) / 24 % 2 == 0 ? 1 : -1, {900, 500});
            else if (gesture == Gesture::Paint && frame % 20 == 0)
                window.mouse.press(pos);
            else if (gesture == Gesture::Paint && frame % 20 == 19)
                window.mouse.release(pos);
            else if (gesture == Gesture::Paint)
                window.mouse.moveTo(pos);
        });
    }
}
BENCHMARK_CAPTURE(gestureAtTopSpeed, pan, Gesture::Pan)->Iterations(1);
BENCHMARK_CAPTURE(gestureAtTopSpeed, zoom, Gesture::Zoom)->Iterations(1);
BENCHMARK_CAPTURE(gestureAtTopSpeed, paint, Gesture::Paint)->Iterations(1);

void widestBrush(State& state) {
    Window window(largestIsland());
    window.fixture.trigger(u"editMode"_s);
    window.mouse.pick(u"forest"_s);
    window.fixture.find<QSpinBox>(u"brushWidth"_s)->setValue(64);
    window.map.setView(static_cast<double>(state.range(0)), window.middle());
    idle(500);
    const double radius = 400.0 / static_cast<double>(state.range(0));
    const auto along = [&](int frame) {
        const double angle = frame / 30.0;
        return window.middle() + CellPos{static_cast<int>(2 * radius * std::sin(angle)),
                                         static_cast<int>(radius * std::sin(2.3 * angle))};
    };
    for ([[maybe_unused]] const auto once : state) {
        window.mouse.press(along(0));
        window.measureFrames(state, 300, [&](int frame) { window.mouse.moveTo(along(frame)); });
        state.counters["release_ms"] = millisecondsOf([&] { window.mouse.release(along(300)); });
    }
}
BENCHMARK(widestBrush)->ArgName("px")->Arg(1)->Arg(4)->Arg(12)->Iterations(1);

/// Bulldozing a plant, and undoing that, makes all power spread again.
void cutAndJoinPower(State& state) {
    Window window(largestCity());
    ui::Document& document = window.fixture.document();
    const auto all = classic::simulationOf(largestCity()).index.buildings.all();
    const CellPos plant = std::ranges::find_if(all, [](const classic::Building& one) {
                              return classic::capacityOf(one.kind) > 0;
                          })->anchor();
    window.map.setView(16, plant);
    window.fixture.view().setShown(*classic::overlayOf("power"), true);
    std::vector<double> shown;
    std::vector<double> settled;
    for ([[maybe_unused]] const auto each : state) {
        idle(200);
        shown.push_back(millisecondsOf([&] {
            document.undoStack().canUndo() ? document.undo()
                                           : void(document.build({}, Command("bulldoze") << plant));
            window.map.repaint();
        }));
        settled.push_back(shown.back() + millisecondsOf([&] {
                              while (!document.city().simulation().isSettled())
                                  idle(1);
                          }));
    }
    reportSpread(state, "shown", shown);
    reportSpread(state, "settled", settled);
}
BENCHMARK(cutAndJoinPower)->Iterations(10);

void topSpeed(State& state, Subject subject) {
    Window window(subject());
    for ([[maybe_unused]] const auto once : state) {
        window.runAtTopSpeed();
        const double inWindow = millisecondsOf([] { idle(3000); });
        window.fixture.document().setRunning(false);
        window.fixture.waitUntilIdle();
        City city = subject();
        const Tick ticks = window.fixture.city().tick - city.tick;
        state.counters["share_of_headless"] = millisecondsOf([&] { city.advance(ticks); }) / inWindow;
    }
}
BENCHMARK_CAPTURE(topSpeed, small, smallCity)->Iterations(1);
BENCHMARK_CAPTURE(topSpeed, largest, largestCity)->Iterations(1);

void pausedAndUntouched(State& state) {
    Window window(smallCity());
    idle(2000);
    for ([[maybe_unused]] const auto once : state) {
        const std::clock_t before = std::clock();
        idle(3000);
        state.counters["cpu_ms_in_3_s"] =
            1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    }
}
BENCHMARK(pausedAndUntouched)->Iterations(1);

void chartOfSixMillennia(State& state) {
    std::vector<ui::ChartCity> cities;
    for (int colour = 0; colour < 6; ++colour) {
        City city = classicCity(u"kowloon"_s);
        city.random = Random::seeded(colour);
        city.advance(1000 * classic::kTicksPerYear);
        cities.push_back({QString::number(colour), std::make_shared<const City>(city), colour});
    }
    ui::ChartWidget chart;
    chart.resize(1500, 300);
    chart.show();
    idle(200);
    for ([[maybe_unused]] const auto once : state) {
        for (const Chart kind : kCharts) {
            chart.setChart(kind);
            std::vector<double> times;
            for (int update = 0; update < 15; ++update) {
                City later = *cities[0].city;
                later.advance(classic::kTicksPerMonth);
                cities[0].city = std::make_shared<const City>(later);
                times.push_back(millisecondsOf([&] {
                    chart.setCities(cities);
                    QCoreApplication::processEvents();
                    QCoreApplication::sendPostedEvents();
                }));
            }
            std::ranges::sort(times);
            state.counters[ui::keyOf(kind).toStdString()] = times[times.size() / 2];
        }
    }
}
BENCHMARK(chartOfSixMillennia)->Iterations(1);

} // namespace
} // namespace holm::bench
