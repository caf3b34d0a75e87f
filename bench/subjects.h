#pragma once

// The cities that are measured, and the clocks that measure them.

#include "core/base/text.h"
#include "core/rules/classic/simulation.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace holm::bench {

using benchmark::State;

/// A city of Debian's micropolis-data at 7% tax, with ample funds and no random disasters.
City classicCity(const QString& name);
/// haight.cty, ten years on.
const City& smallCity();
/// haight.cty repeated to 2040 x 2000, a year on.
const City& largestCity();
/// An empty island of 2048 x 2048.
const City& largestIsland();
/// Grass, 2048 x 2048.
City largestPlain();
/// largestCity(), saved.
QString largestCityFile();
QString scratchFile(const QString& name);

using Subject = const City& (*)();

template <typename Work>
double millisecondsOf(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Adds the counters NAME_p50, NAME_p99 and NAME_max.
void reportSpread(State& state, const std::string& name, std::vector<double> milliseconds);

} // namespace holm::bench
