#include "core/model/map_archive.h"

#include "core/map/invariants.h"
#include "core/map/names.h"

namespace holm {
namespace {

constexpr int kCoverCodes = 256;

/// Replaces each cell's cover by its place in the list of keys that is returned.
QStringList numberCovers(Grid<Cell>& cells, BuildingKinds kinds) {
    QStringList keys;
    std::array<std::optional<Cover>, kCoverCodes> codes;
    for (Cell& cell : cells.values()) {
        std::optional<Cover>& code = codes[static_cast<int>(cell.cover)];
        if (!code) {
            code = static_cast<Cover>(keys.size());
            keys += keyOf(cell.cover, kinds);
        }
        cell.cover = *code;
    }
    return keys;
}

/// The other way round. A key that the rules lack only matters if a cell uses it.
void lookUpCovers(Grid<Cell>& cells, const QStringList& keys, const RuleSet& rules) {
    std::array<std::optional<Cover>, kCoverCodes> covers;
    for (const Cover cover : rules.allCovers())
        for (int code = 0; code < keys.size(); ++code)
            if (keyOf(cover, rules.buildings) == keys[code])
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

void archiveMap(Archive& archive, Map& map, const RuleSet& rules) {
    MapSize size = map.size();
    archive.number("width", size.width, 1, kLargestMapSide);
    archive.number("height", size.height, 1, kLargestMapSide);
    Grid<Cell> cells = archive.isReading() ? Grid<Cell>(size) : map.cells();
    QStringList keys = archive.isReading() ? QStringList() : numberCovers(cells, rules.buildings);
    archive.groups("covers", keys.size(), kCoverCodes, [&](std::size_t index) {
        archive.text("key", archive.isReading() ? keys.emplace_back() : keys[static_cast<qsizetype>(index)]);
    });
    archive.bytes("cells",
                  {reinterpret_cast<std::uint8_t*>(cells.values().data()), cells.values().size_bytes()});
    if (!archive.isReading())
        return;
    lookUpCovers(cells, keys, rules);
    map = Map(cells);
    map.setKinds(rules.buildings);
    if (const QString fault = firstFault(map); !fault.isEmpty())
        throw Error(fault);
}

} // namespace holm
