#pragma once

#include "core/analysis/history.h"
#include "core/classic/disaster_kind.h"

#include <QString>

#include <vector>

namespace holm {
class Archive;
class City;
} // namespace holm

namespace holm::classic {

/// A goal to reach by a deadline, and what happens on the way.
struct Scenario {
    enum class Verdict : std::uint8_t { Open, Won, Lost };

    struct Event {
        Tick tick = 0;
        Disaster disaster = Disaster::Fire;
    };
    struct Goal {
        Measure measure = Measure::Population;
        bool isAbove = true;
        std::int64_t value = 0;

        bool isMetBy(const Record& record) const;
    };

    QString title;
    QString briefing;
    Tick start = 0;
    Tick deadline = 0;
    Goal goal;
    std::vector<Event> events;
    Verdict verdict = Verdict::Open;

    /// Starts the events of this tick, and judges at the deadline. Returns whether it has just judged.
    bool advance(City& city);
    void moveDates(Tick shift);
    void archive(Archive& archive);
};

} // namespace holm::classic
