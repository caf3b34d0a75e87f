#pragma once

#include "core/base/random.h"
#include "core/map/map.h"
#include "core/model/scenario.h"
#include "core/model/simulation.h"

#include <QString>
#include <typeinfo>

namespace holm {

/// A whole city as a plain value. Copying it is how forecasts, rewinds and branches work, and the
/// same city with the same commands always has the same future.
class City {
public:
    static constexpr int kLongestName = 200;

    City(Map map, const RuleSet& rules);

    QString name;
    /// Only the rules write to it directly; all else goes through write() and replaceMap().
    Map map;
    Tick tick = 0;
    Money funds = 0;
    Mode mode = Mode::Play;
    Random random;
    History history;
    std::optional<Scenario> scenario;

    const RuleSet& rules() const { return simulation().rules(); }
    const Simulation& simulation() const { return *simulation_.value; }
    Simulation& simulation() { return *simulation_.value; }
    /// The simulation, if it is of this type. Only a rule set's own folders ask.
    template <typename T>
    const T* simulationAs() const {
        return typeid(simulation()) == typeid(T) ? static_cast<const T*>(&simulation()) : nullptr;
    }

    int year() const { return static_cast<int>(rules().yearAt(tick)); }
    bool canAdvance() const { return mode == Mode::Play && tick < kLastTick && !simulation().isOver(*this); }
    /// Plays up to `ticks` ticks, while canAdvance().
    TickEvents advance(Tick ticks = 1);
    /// Sets the date forward or back, with the history and the scenario. No time passes.
    void moveDate(Tick shift);
    void settle() { simulation().settle(*this); }

    /// Writes cells and tells the rules. What is left of a building that loses its anchor becomes rubble.
    void write(std::vector<CellChange> changes);
    void replaceMap(Map newMap);

    /// The memory that this city holds and does not share with `other`.
    std::size_t bytesApartFrom(const City& other) const;
    /// Everything but the choice of rule set. A reader leaves the city ready to run, or throws Error.
    void archive(Archive& archive);

private:
    struct OwnedSimulation {
        std::unique_ptr<Simulation> value;

        explicit OwnedSimulation(std::unique_ptr<Simulation> made) : value(std::move(made)) {}
        OwnedSimulation(const OwnedSimulation& other) : value(other.value->clone()) {}
        OwnedSimulation(OwnedSimulation&&) noexcept = default;
        OwnedSimulation& operator=(OwnedSimulation other) noexcept {
            value = std::move(other.value);
            return *this;
        }
    };

    void record();

    OwnedSimulation simulation_;
};

} // namespace holm
