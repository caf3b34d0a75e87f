#include "core/model/city.h"

#include "core/base/error.h"
#include "core/map/invariants.h"
#include "core/map/names.h"
#include "core/model/archive.h"

#include <bit>

namespace holm {
namespace {

constexpr int kCoverCodes = 256;

/// Replaces each cell's cover by its place in the list of keys that is returned.
QStringList numberCovers(Grid<Cell>& cells) {
    QStringList keys;
    std::array<std::optional<Cover>, kCoverCodes> codes;
    for (Cell& cell : cells.values()) {
        std::optional<Cover>& code = codes[static_cast<int>(cell.cover)];
        if (!code) {
            code = static_cast<Cover>(keys.size());
            keys += keyOf(cell.cover);
        }
        cell.cover = *code;
    }
    return keys;
}

/// The other way round. A key that is not among `known` only matters if a cell uses it.
void lookUpCovers(Grid<Cell>& cells, const QStringList& keys, const std::vector<Cover>& known) {
    std::array<std::optional<Cover>, kCoverCodes> covers;
    for (int code = 0; code < keys.size(); ++code)
        for (const Cover cover : known)
            if (keyOf(cover) == keys[code])
                covers[code] = cover;
    for (const CellPos pos : cells.bounds()) {
        const int code = static_cast<int>(cells[pos].cover);
        const std::optional<Cover>& cover = covers[code];
        if (!cover)
            throw Error(Tr::tr("Cell %1, %2 holds something unknown.").arg(pos.x).arg(pos.y) + u' ' +
                        Archive::unknownKey(keys.value(code, QString::number(code))).message());
        cells[pos].cover = *cover;
    }
}

} // namespace

City::City(Map map, const RuleSet& rules) : map(std::move(map)), simulation_(rules.makeSimulation()) {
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
    archive.group("map", [&] { archiveMap(archive); });
    archive.group("history", [&] { history.archive(archive, rules()); });
    simulation().archiveParameters(archive);
    archive.group("state", [&] { simulation().archive(*this, archive); });
    archive.optional("scenario", scenario, [&](Scenario& one) { one.archive(archive, rules()); });
}

void City::archiveMap(Archive& archive) {
    MapSize size = map.size();
    archive.number("width", size.width, 1, kLargestMapSide);
    archive.number("height", size.height, 1, kLargestMapSide);
    Grid<Cell> cells = archive.isReading() ? Grid<Cell>(size) : map.cells();
    QStringList keys = archive.isReading() ? QStringList() : numberCovers(cells);
    archive.groups("covers", keys.size(), kCoverCodes, [&](std::size_t index) {
        archive.text("key", archive.isReading() ? keys.emplace_back() : keys[static_cast<qsizetype>(index)]);
    });
    archive.bytes("cells",
                  {reinterpret_cast<std::uint8_t*>(cells.values().data()), cells.values().size_bytes()});
    if (!archive.isReading())
        return;
    lookUpCovers(cells, keys, simulation().covers());
    map = Map(cells);
    if (const QString fault = firstFault(map); !fault.isEmpty())
        throw Error(fault);
}

} // namespace holm
