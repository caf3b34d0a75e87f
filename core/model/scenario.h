#pragma once

#include "core/model/rule_set.h"

#include <optional>
#include <vector>

namespace holm {

class Archive;

/// Goals to reach by a deadline, and what happens on the way. Its measures and disasters are rows of the
/// city's rule set, which files and scripts name by key.
struct Scenario {
    static constexpr int kLongestTitle = 100;
    static constexpr int kLongestBriefing = 2000;
    static constexpr int kMostYears = 500;
    static constexpr std::size_t kMostGoals = 3;
    static constexpr std::size_t kMostEvents = 200;

    enum class Verdict : std::uint8_t { Open, Won, Lost };

    struct Event {
        Tick tick = 0;
        const DisasterKind* disaster = nullptr;

        friend bool operator==(const Event&, const Event&) = default;
    };
    struct Goal {
        const Measure* measure = nullptr;
        bool isAbove = true;
        std::int64_t value = 0;

        bool isMetBy(double figure) const;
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
    /// Throws Error if it is past one of the limits above, or does not suit these rules.
    void validate(const RuleSet& rules) const;
    void archive(Archive& archive, const RuleSet& rules);

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// A scenario that starts now and has no goal yet. Throws Error if the city's rules have no scenarios.
Scenario blankScenario(const City& city);
/// Puts the verdict away, or brings it back. The city keeps it either way.
void setVerdictDismissed(City& city, bool isDismissed);

} // namespace holm
