#include "core/city/city.h"

#include "core/base/error.h"
#include "core/city/archive.h"
#include "core/map/invariants.h"

#include <bit>

namespace holm {

City::City(Map map, std::unique_ptr<Rules> rules) : map(std::move(map)), rules_(std::move(rules)) {
    this->rules().mapReplaced(*this);
}

TickEvents City::advance(Tick ticks) {
    TickEvents events;
    for (; ticks > 0 && canAdvance(); --ticks)
        events |= rules().tick(*this);
    return events;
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
    rules().cellsChanged(*this, changes);
}

void City::replaceMap(Map newMap) {
    map = std::move(newMap);
    rules().mapReplaced(*this);
}

std::size_t City::bytesApartFrom(const City& other) const {
    return sizeof(City) + map.bytesApartFrom(other.map) + history.bytesApartFrom(other.history) +
           rules().bytesApartFrom(other.rules());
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
    archive.group("map", [&] { archiveMap(archive); });
    archive.group("history", [&] { history.archive(archive); });
    archive.group("state", [&] { rules().archive(*this, archive); });
}

void City::archiveMap(Archive& archive) {
    MapSize size = map.size();
    archive.number("width", size.width, 1, kLargestMapSide);
    archive.number("height", size.height, 1, kLargestMapSide);
    Grid<Cell> cells = archive.isReading() ? Grid<Cell>(size) : map.cells();
    archive.bytes("cells",
                  {reinterpret_cast<std::uint8_t*>(cells.values().data()), cells.values().size_bytes()});
    if (!archive.isReading())
        return;
    map = Map(cells);
    if (const QString fault = firstFault(map); !fault.isEmpty())
        throw Error(fault);
}

} // namespace holm
