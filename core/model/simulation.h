#pragma once

#include "core/model/change_set.h"
#include "core/model/history.h"
#include "core/model/reports.h"
#include "core/model/rule_set.h"

#include <QFlags>

#include <memory>
#include <span>

namespace holm {

class Archive;
class City;

/// What a tick brought that the window may want to stop for.
/// City::advance() reports the first four; playTick() finds the others.
enum class TickEvent { Budget = 1, MoneyShort = 2, Verdict = 4, GameOver = 8, Disaster = 16, Collapse = 32 };
Q_DECLARE_FLAGS(TickEvents, TickEvent)
Q_DECLARE_OPERATORS_FOR_FLAGS(TickEvents)

/// The state that a rule set keeps for one city, and what it does with it. Each `city` below is the one
/// that owns this simulation.
class Simulation {
public:
    virtual ~Simulation() = default;
    virtual std::unique_ptr<Simulation> clone() const = 0;

    const RuleSet& rules() const { return *rules_; }
    /// The value of a row of the rules' parameters.
    double parameterAt(std::size_t index) const { return parameters_[index]; }
    /// A reader leaves a parameter that the file lacks as it is.
    void archiveParameters(Archive& archive);

    /// The state that decides the future. A reader has read the city's map and date by now.
    virtual void archive(const City& city, Archive& archive) = 0;
    /// The memory that it holds and does not share with `other`.
    virtual std::size_t bytesApartFrom(const Simulation& other) const = 0;

    // Time

    /// Plays one tick: moves `city.tick` on. City::advance() sees to the scenario and the history.
    virtual TickEvents tick(City& city) = 0;
    /// Whether time has run out, so that tick() must not be called.
    virtual bool isOver(const City&) const { return false; }
    /// Told after the city's date was set, and its history moved by so many ticks.
    virtual void dateMoved(Tick) {}

    // Edits

    /// Whether the player has this tool of the rules now.
    virtual bool offers(const Tool& tool, Mode mode) const { return mode == Mode::Edit || !tool.isEditOnly; }
    /// The price in Play mode of turning one ground into another, if that is allowed.
    virtual std::optional<Money> landPrice(Ground from, Ground to) const = 0;
    /// Why the city cannot pay for these changes; empty if it can.
    virtual QString whyUnaffordable(const City& city, const ChangeSet& changes) const;
    /// Makes changes that were drafted on the city as it is, and pays for them. Throws Error, and changes
    /// nothing, if it cannot.
    virtual void apply(City& city, const ChangeSet& changes);
    /// What to carry out once undo has brought this city back, for rules that keep a note of that.
    virtual Command afterUndo() const { return {}; }
    /// Whether changes wait for ticks of their own.
    virtual bool queuesChanges(const City&) const { return false; }
    /// Changes that were applied but still wait for their tick.
    virtual std::vector<CellChange> queued(const City&) const { return {}; }
    /// Told after these cells of the map were written.
    virtual void cellsChanged(City& city, std::span<const CellChange> changes) = 0;
    /// Told after the whole map was replaced, perhaps by one of another size.
    virtual void mapReplaced(City& city) = 0;
    /// Whether an edit has left slow work, such as spreading power, for settle(). A tick settles
    /// first, so when this is done changes what is shown and never the future.
    virtual bool isSettled() const { return true; }
    virtual void settle(City&) {}

    // Reading the city

    /// In people.
    virtual double population() const = 0;
    virtual std::vector<GaugeBar> gauge() const = 0;
    /// The latest notices, oldest first.
    virtual std::vector<Notice> notices(const City& city) const = 0;
    virtual std::vector<Actor> actors() const = 0;

    /// The cover that a station would give if it were built with its corner at `topLeft`.
    virtual std::optional<Reach> reach(const City&, const Tool&, CellPos /*topLeft*/) const { return {}; }

    virtual Inspection inspect(const City& city, CellPos pos) const = 0;
    /// The buildings anchored in `area` that lack power or a road. Quick enough for every frame.
    virtual std::vector<TroubledBuilding> unserved(const City& city, CellRect area) const = 0;
    /// Up to `most` zones with any trouble, the most pressing first. Slow on a large map.
    virtual std::vector<TroubledBuilding> troubles(const City& city, std::size_t most) const = 0;
    /// What a building would do to the city now, for its tool to show; empty if there is nothing to say.
    virtual QString toolEffect(const City&, const Tool&) const { return {}; }

protected:
    explicit Simulation(const RuleSet& rules);
    Simulation(const Simulation&) = default;

private:
    friend void setParameter(City& city, QAnyStringView key, double value);

    const RuleSet* rules_;
    std::vector<double> parameters_;
};

} // namespace holm
