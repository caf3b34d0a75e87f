#pragma once

#include "core/model/history.h"
#include "core/rules/classic/disaster_kind.h"

#include <QString>

#include <optional>
#include <vector>

namespace holm {
class Archive;
class City;
} // namespace holm

namespace holm::classic {

/// Goals to reach by a deadline, and what happens on the way.
struct Scenario {
    static constexpr int kLongestTitle = 100;
    static constexpr int kLongestBriefing = 2000;
    static constexpr int kMostYears = 500;
    static constexpr std::size_t kMostGoals = 3;
    static constexpr std::size_t kMostEvents = 200;
    static constexpr std::array kGoalMeasures{Measure::Population, Measure::Score, Measure::Funds,
                                              Measure::LandValue,  Measure::Crime, Measure::Pollution,
                                              Measure::Traffic};

    enum class Verdict : std::uint8_t { Open, Won, Lost };

    struct Event {
        Tick tick = 0;
        Disaster disaster = Disaster::Fire;

        friend bool operator==(const Event&, const Event&) = default;
    };
    struct Goal {
        Measure measure = Measure::Population;
        bool isAbove = true;
        std::int64_t value = 0;

        bool isMetBy(const Record& record) const;
        friend bool operator==(const Goal&, const Goal&) = default;
    };

    /// How things stood at the verdict.
    struct Judgement {
        Tick tick = 0;
        /// One for each goal; none if an old file's history does not have them.
        std::vector<std::int64_t> figures;
        /// Whether the player has put the verdict away, to play on.
        bool isDismissed = false;

        friend bool operator==(const Judgement&, const Judgement&) = default;
    };

    /// Its key in the catalogue; empty for a player's own.
    QString key;
    QString title;
    QString briefing;
    Tick start = 0;
    Tick deadline = 0;
    /// All of them must be met at once. With none, there is never a verdict.
    std::vector<Goal> goals;
    /// Whether it is won as soon as the goals are met, rather than at the deadline.
    bool endsEarly = false;
    std::vector<Event> events;
    Verdict verdict = Verdict::Open;
    /// Present unless the verdict is open.
    std::optional<Judgement> judgement;

    /// Starts the events of this tick, and judges at the deadline. Returns whether it has just judged.
    bool advance(City& city);
    void moveDates(Tick shift);
    /// Throws Error if it is past one of the limits above.
    void validate() const;
    void archive(Archive& archive);

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

} // namespace holm::classic
