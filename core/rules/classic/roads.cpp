#include "core/rules/classic/roads.h"

#include "core/rules/classic/buildings.h"

#include <bit>

namespace holm::classic {
namespace {

/// From the anchor, clockwise from the left end of the top side.
constexpr std::array<CellPos, 12> kDoorways{{{-1, -2},
                                             {0, -2},
                                             {1, -2},
                                             {2, -1},
                                             {2, 0},
                                             {2, 1},
                                             {1, 2},
                                             {0, 2},
                                             {-1, 2},
                                             {-2, 1},
                                             {-2, 0},
                                             {-2, -1}}};

/// The zones whose trips end at the building that has `cell` at `pos`.
int goalsAt(const Map& map, CellPos pos, Cell cell) {
    constexpr int kOfHomes = Roads::goalOf(Kind::Residential);
    constexpr int kOfShops = Roads::goalOf(Kind::Commercial);
    constexpr int kOfIndustry = Roads::goalOf(Kind::Industrial);
    if (cell.cover == Kind::Residential)
        return map[anchorOf(pos, cell)].level() > 0 ? kOfShops | kOfIndustry : 0;
    if (cell.cover == Kind::Hospital || cell.cover == Kind::Church)
        return kOfShops | kOfIndustry;
    return isZone(cell.cover) ? kOfHomes | kOfShops : kOfHomes;
}

std::uint8_t byteAt(const Map& map, CellPos pos) {
    const Cell cell = map[pos];
    if (!carriesTrips(cell))
        return 0;
    int byte = carriesTraffic(cell) ? Roads::kCarriesTraffic : 0;
    for (int side = 0; side < 4; ++side) {
        const Cell next = map.cellOrSea(pos + kSides[side]);
        if (next.isBuilding())
            byte |= goalsAt(map, pos + kSides[side], next);
        else if (carriesTrips(next))
            byte |= 1 << side;
    }
    return static_cast<std::uint8_t>(byte);
}

} // namespace

Roads::Roads(const Map& map)
    : rowShift_(static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(1, map.width() - 1))))) {
    bytes_.write().resize(static_cast<std::size_t>(map.height()) << rowShift_);
    refresh(map, map.bounds());
}

std::int32_t Roads::doorOf(const Map& map, CellPos anchor) const {
    for (const CellPos doorway : kDoorways)
        if (carriesTrips(map.cellOrSea(anchor + doorway)))
            return indexOf(anchor + doorway);
    return Building::kNoDoor;
}

void Roads::refresh(const Map& map, CellRect area) {
    for (const CellPos pos : area.intersected(map.bounds()))
        if (const std::uint8_t byte = byteAt(map, pos); byte != bytes()[indexOf(pos)])
            bytes_.write()[indexOf(pos)] = byte;
}

void Roads::refreshAround(const Map& map, CellPos anchor) {
    for (const CellPos doorway : kDoorways)
        if (carriesTrips(map.cellOrSea(anchor + doorway)))
            refresh(map, CellRect::square(anchor + doorway));
}

} // namespace holm::classic
