#pragma once

#include "core/base/random.h"
#include "core/city/rules.h"
#include "core/map/map.h"

#include <QString>

namespace holm {

/// A whole city as a plain value. Copying it is how forecasts, rewinds and branches work, and the
/// same city with the same commands always has the same future.
class City {
public:
    static constexpr int kLongestName = 200;

    City(Map map, std::unique_ptr<Rules> rules);

    QString name;
    /// Only the rules write to it directly; all else goes through write() and replaceMap().
    Map map;
    Tick tick = 0;
    Money funds = 0;
    Mode mode = Mode::Play;
    Random random;
    History history;

    const Rules& rules() const { return *rules_.value; }
    Rules& rules() { return *rules_.value; }
    /// The rules, if they are of this type: for the few panels that belong to one rule set.
    template <typename T>
    const T* rulesAs() const {
        return dynamic_cast<const T*>(&rules());
    }
    template <typename T>
    T* rulesAs() {
        return dynamic_cast<T*>(&rules());
    }

    int year() const { return static_cast<int>(rules().yearAt(tick)); }
    bool canAdvance() const { return mode == Mode::Play && tick < kLastTick && !rules().isOver(*this); }
    /// Plays up to `ticks` ticks, while canAdvance().
    TickEvents advance(Tick ticks = 1);
    void settle() { rules().settle(*this); }

    /// Writes cells and tells the rules. What is left of a building that loses its anchor becomes rubble.
    void write(std::vector<CellChange> changes);
    void replaceMap(Map newMap);

    /// The memory that this city holds and does not share with `other`.
    std::size_t bytesApartFrom(const City& other) const;
    /// Everything but the choice of rule set. A reader leaves the city ready to run, or throws Error.
    void archive(Archive& archive);

private:
    struct OwnedRules {
        std::unique_ptr<Rules> value;

        explicit OwnedRules(std::unique_ptr<Rules> rules) : value(std::move(rules)) {}
        OwnedRules(const OwnedRules& other) : value(other.value->clone()) {}
        OwnedRules(OwnedRules&&) noexcept = default;
        OwnedRules& operator=(OwnedRules other) noexcept {
            value = std::move(other.value);
            return *this;
        }
    };

    void archiveMap(Archive& archive);

    OwnedRules rules_;
};

} // namespace holm
