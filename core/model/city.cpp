#include "core/model/city.h"

#include "core/model/archive.h"
#include "core/model/map_archive.h"

#include <bit>

namespace holm {
namespace {

/// Takes away what these rules do not have, from a map that was made under others.
void adopt(Map& map, const RuleSet& rules) {
    const BuildingKinds former = map.kinds();
    map.setKinds(rules.buildings);
    if (former.empty() || former.data() == rules.buildings.data())
        return;
    for (const CellPos pos : map.bounds())
        if (std::ranges::count(rules.covers, map[pos].cover) == 0)
            map.set(pos, Cell{map[pos].ground});
}

} // namespace

City::City(Map map, const RuleSet& rules) : map(std::move(map)), simulation_(rules.makeSimulation()) {
    adopt(this->map, rules);
    simulation().mapReplaced(*this);
}

TickEvents City::advance(Tick ticks) {
    TickEvents events;
    for (; ticks > 0 && canAdvance(); --ticks) {
        // The history starts before the first tick, unless that tick's record has the same date.
        if (history.empty() && rules().yearAt(tick) < rules().yearAt(tick + 1)) {
            settle();
            record();
        }
        events |= simulation().tick(*this);
        if (scenario && scenario->advance(*this))
            events |= TickEvent::Verdict;
        if (tick % rules().ticksPerRecord == 0 && (history.empty() || history.back().tick < tick))
            record();
    }
    return events;
}

void City::record() {
    const std::vector<Measure>& measures = rules().measures;
    const std::span<double> values = history.append(tick, measures.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        if (measures[index].isKept)
            values[index] = measures[index].value(*this);
}

void City::moveDate(Tick shift) {
    tick += shift;
    history.shift(shift);
    if (scenario)
        scenario->moveDates(shift);
    simulation().dateMoved(shift);
}

void City::write(std::vector<CellChange> changes) {
    for (const CellChange& change : changes)
        map.set(change.pos, change.after);
    for (std::size_t i = 0, asked = changes.size(); i < asked; ++i) {
        const auto [anchor, before, after] = changes[i];
        if (!before.isAnchor() || (after.isAnchor() && after.cover == before.cover))
            continue;
        for (const CellPos pos : footprintOf(anchor, before)) {
            if (!map.belongsTo(pos, anchor) || map[pos].cover != before.cover)
                continue;
            changes.push_back({pos, map[pos], {map[pos].ground, Cover::Rubble}});
            map.set(pos, changes.back().after);
        }
    }
    simulation().cellsChanged(*this, changes);
}

void City::replaceMap(Map newMap) {
    map = std::move(newMap);
    adopt(map, rules());
    simulation().mapReplaced(*this);
}

std::size_t City::bytesApartFrom(const City& other) const {
    return sizeof(City) + map.bytesApartFrom(other.map) + history.bytesApartFrom(other.history) +
           simulation().bytesApartFrom(other.simulation());
}

void City::archive(Archive& archive) {
    using Limits = std::numeric_limits<std::int64_t>;
    archive.text("name", name);
    archive.number("tick", tick, 0, kLastTick);
    archive.number("funds", funds, -kMostMoney, kMostMoney);
    archive.number("mode", mode, Mode::Play, Mode::Edit);
    auto randomBits = std::bit_cast<std::int64_t>(random.state);
    archive.integer("random", randomBits, Limits::min(), Limits::max());
    random.state = std::bit_cast<std::uint64_t>(randomBits);
    archive.group("map", [&] { archiveMap(archive, map, rules()); });
    archive.group("history", [&] { history.archive(archive, rules()); });
    simulation().archiveParameters(archive);
    archive.group("state", [&] { simulation().archive(*this, archive); });
    archive.optional("scenario", scenario, [&](Scenario& one) { one.archive(archive, rules()); });
}

} // namespace holm
