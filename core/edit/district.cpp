#include "core/edit/district.h"

#include "core/base/text.h"
#include "core/edit/construction.h"

#include <numeric>

namespace holm {
namespace {

std::vector<int> lotEdges(int side, int from, int to, int lotsPerBlock) {
    const int first = from - (side - 1) / 2;
    const int direction = to < from ? -1 : 1;
    std::vector<int> edges;
    for (int i = 0;; ++i) {
        const int edge = first + direction * (i * side + (lotsPerBlock > 0 ? i / lotsPerBlock : 0));
        if (direction > 0 ? edge > to : edge + side <= to)
            break;
        edges.push_back(edge);
    }
    std::ranges::sort(edges);
    return edges;
}

/// Where each block starts among the lots, and one past the last.
std::vector<int> blockStarts(const std::vector<int>& edges, int side) {
    std::vector<int> starts{0};
    for (int i = 1; i < std::ssize(edges); ++i)
        if (edges[i] - edges[i - 1] > side)
            starts.push_back(i);
    starts.push_back(static_cast<int>(edges.size()));
    return starts;
}

/// The cells that share a side with `area`, on its side kSides[side].
CellRect flankOf(CellRect area, int side) {
    const std::array<CellRect, 4> flanks{{{area.x, area.y - 1, area.width, 1},
                                          {area.right(), area.y, 1, area.height},
                                          {area.x, area.bottom(), area.width, 1},
                                          {area.x - 1, area.y, 1, area.height}}};
    return flanks[side];
}

/// Streets keep to open land: nobody expects a district to bring a dozen bridges with it.
bool takesStreet(const Map& map, CellPos pos) {
    const Cell cell = map.cellOrSea(pos);
    return !cell.isWater() && cell.ground != Ground::Rock &&
           (cell.cover == Cover::None || cell.cover == Cover::Rubble || cell.cover == Cover::Network);
}

bool isBesideBuilding(const Map& map, CellPos pos) {
    return std::ranges::any_of(kSides, [&](CellPos side) { return map.cellOrSea(pos + side).isBuilding(); });
}

class StreetPlan {
public:
    StreetPlan(Draft& draft, const District& district)
        : draft_(draft), district_(district), isBuilt_(district.lots()), group_(district.lots()) {
        std::iota(group_.values().begin(), group_.values().end(), 0);
        const std::vector<int> columns = blockStarts(district.columns, district.side);
        const std::vector<int> rows = blockStarts(district.rows, district.side);
        for (std::size_t y = 1; y < rows.size(); ++y)
            for (std::size_t x = 1; x < columns.size(); ++x)
                blocks_.push_back(
                    CellRect::spanning({columns[x - 1], rows[y - 1]}, {columns[x] - 1, rows[y] - 1}));
    }

    void build(Tool tool) {
        for (const CellRect block : blocks_)
            buildBlock(tool, block);
        // Lots that touch pass power on by themselves, so join those before spending on wires.
        for (const bool acrossStreets : {false, true})
            for (const CellPos index : isBuilt_.bounds())
                for (const int side : {1, 2})
                    join(index, side, acrossStreets);
        for (const CellRect block : blocks_)
            for (int side = 0; side < 4; ++side)
                wireOutward(block, side);
    }

private:
    void buildBlock(Tool tool, CellRect block) {
        const CellRect lots =
            district_.lot(block.topLeft()).united(district_.lot({block.right() - 1, block.bottom() - 1}));
        bool isUsed = false;
        for (const CellPos index : block) {
            const CellRect lot = district_.lot(index);
            if (!takesStreet(draft_.map(), lot.centre()) || hasFrontage(lot, lots))
                isBuilt_[index] = placeBuilding(draft_, tool, lot.topLeft()) ? 1 : 0;
            else
                draft_.skip(lot, [] { return Tr::tr("There is no room for a street there."); });
            isUsed = isUsed || isBuilt_[index] != 0;
        }
        if (!isUsed)
            return;
        for (int side = 0; side < 4; ++side) {
            const CellRect flank = flankOf(lots, side);
            layStreet(side % 2 == 0 ? CellRect{flank.x - 1, flank.y, flank.width + 2, 1}
                                    : CellRect{flank.x, flank.y - 1, 1, flank.height + 2});
        }
    }

    bool hasFrontage(CellRect lot, CellRect lots) const {
        const Map& map = draft_.map();
        for (int side = 0; side < 4; ++side)
            for (const CellPos pos : flankOf(lot, side))
                if (!lots.contains(pos) && takesStreet(map, pos) &&
                    (map[pos].networks() == 0 || map[pos].has(Network::Road)))
                    return true;
        return false;
    }

    void layStreet(CellRect street) {
        std::vector<CellPos> stretch;
        const auto lay = [&] {
            // A piece that water or rock has cut off is only worth having where it serves something.
            if (std::ssize(stretch) == street.size().area() || std::ranges::any_of(stretch, [&](CellPos pos) {
                    return isBesideBuilding(draft_.map(), pos);
                }))
                layNetwork(draft_, Network::Road, stretch);
            stretch.clear();
        };
        for (const CellPos pos : street) {
            if (takesStreet(draft_.map(), pos))
                stretch.push_back(pos);
            else
                lay();
        }
        lay();
    }

    bool isBuilt(CellPos index) const { return isBuilt_.contains(index) && isBuilt_[index] != 0; }

    int groupOf(CellPos index) {
        const std::span<int> parents = group_.values();
        int group = group_[index];
        while (parents[group] != group)
            group = parents[group] = parents[parents[group]];
        return group;
    }

    void join(CellPos index, int side, bool acrossStreets) {
        const CellPos next = index + kSides[side];
        if (!isBuilt(index) || !isBuilt(next) || groupOf(index) == groupOf(next))
            return;
        const bool touches = district_.lot(next).contains(flankOf(district_.lot(index), side).topLeft());
        if (touches || (acrossStreets && crossStreet(index, side)))
            group_.values()[groupOf(next)] = groupOf(index);
    }

    /// One wire over each of the block's outer streets, for a plant or the next district to meet.
    void wireOutward(CellRect block, int side) {
        for (const CellPos beyond : flankOf(block, side))
            if (const CellPos index = beyond - kSides[side];
                isBuilt_.contains(beyond) || (isBuilt(index) && crossStreet(index, side)))
                return;
    }

    bool crossStreet(CellPos index, int side) {
        const Map& map = draft_.map();
        const Axis along = side % 2 == 0 ? Axis::EastWest : Axis::NorthSouth;
        const CellRect flank = flankOf(district_.lot(index), side);
        for (const CellPos pos :
             {flank.centre(), flank.topLeft(), CellPos{flank.right() - 1, flank.bottom() - 1}}) {
            const Cell cell = map.cellOrSea(pos);
            if (cell.has(Network::Wire))
                return true;
            if (!cell.has(Network::Road) || cell.isBridge() || cell.isCrossing())
                continue;
            if (const int links = map.links(pos, Network::Road);
                links != 0 && (links & ~sidesOf(along)) == 0) {
                layNetwork(draft_, Network::Wire, std::span(&pos, 1));
                return true;
            }
        }
        return false;
    }

    Draft& draft_;
    const District& district_;
    /// As rectangles of lots, not of cells.
    std::vector<CellRect> blocks_;
    Grid<std::uint8_t> isBuilt_;
    /// A disjoint-set forest of the lots that share power.
    Grid<int> group_;
};

} // namespace

District::District(int side, CellPos from, CellPos to, bool hasStreets)
    : side(side), hasStreets(hasStreets),
      columns(lotEdges(side, from.x, to.x, hasStreets ? kBlock.width : 0)),
      rows(lotEdges(side, from.y, to.y, hasStreets ? kBlock.height : 0)) {}

CellRect District::bounds() const {
    return lot({0, 0}).united(lot({lots().width - 1, lots().height - 1})).grown(hasStreets ? 1 : 0);
}

void buildDistrict(Draft& draft, Tool tool, const District& district) {
    if (district.hasStreets)
        return StreetPlan(draft, district).build(tool);
    for (const CellPos index : CellRect{0, 0, district.lots().width, district.lots().height})
        placeBuilding(draft, tool, district.lot(index).topLeft());
}

} // namespace holm
