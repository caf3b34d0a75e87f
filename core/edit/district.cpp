#include "core/edit/district.h"

#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/wiring.h"

#include <numeric>

namespace holm {
namespace {

/// Streets bridge water up to this wide: nobody expects a district to bring a causeway with it.
constexpr int kWidestBrook = 4;
/// How many lots away a zone that is cut off looks for power.
constexpr int kFarthestJoin = 4;
/// How far a district moves in order to share a street.
constexpr int kFarthestSnap = 2;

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

bool takesStreet(const Map& map, CellPos pos) {
    const Cell cell = map.cellOrSea(pos);
    return !cell.isWater() && cell.ground != Ground::Rock &&
           (cell.cover == Cover::None || cell.cover == Cover::Rubble || cell.cover == Cover::Network);
}

bool isBesideBuilding(const Map& map, CellPos pos) {
    return std::ranges::any_of(kSides, [&](CellPos side) { return map.cellOrSea(pos + side).isBuilding(); });
}

/// Whether a street runs along `axis` within `reach` cells of `pos`.
bool hasStreetNear(const Map& map, CellPos pos, Axis axis, int reach) {
    const CellPos step = axis == Axis::EastWest ? CellPos{1, 0} : CellPos{0, 1};
    for (int i = -reach; i < reach; ++i) {
        const CellPos here = pos + CellPos{step.x * i, step.y * i};
        if (map.cellOrSea(here).has(Network::Road) && map.cellOrSea(here + step).has(Network::Road))
            return true;
    }
    return false;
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

    void build(const Tool& tool) {
        for (const CellRect block : blocks_)
            buildBlock(tool, block);
        // Lots that touch pass power on by themselves, so join those before spending on wires.
        for (int distance = 0; distance <= kFarthestJoin; ++distance)
            for (const CellPos index : isBuilt_.bounds())
                for (const int side : {1, 2})
                    join(index, side, std::max(1, distance), distance > 0);
        for (const CellRect block : blocks_)
            for (int side = 0; side < 4; ++side)
                wireOutward(block, side);
    }

private:
    void buildBlock(const Tool& tool, CellRect block) {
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
        std::vector<CellPos> brook;
        for (const CellPos pos : street) {
            const Cell cell = draft_.map().cellOrSea(pos);
            if (takesStreet(draft_.map(), pos)) {
                stretch.insert(stretch.end(), brook.begin(), brook.end());
                stretch.push_back(pos);
                brook.clear();
            } else if (cell.isWater() && (cell.cover == Cover::None || cell.has(Network::Road)) &&
                       !stretch.empty() && std::ssize(brook) < kWidestBrook) {
                brook.push_back(pos);
            } else {
                brook.clear();
                lay();
            }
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

    void join(CellPos index, int side, int distance, bool mayWire) {
        const CellPos next = index + CellPos{kSides[side].x * distance, kSides[side].y * distance};
        if (!isBuilt(index) || !isBuilt(next) || groupOf(index) == groupOf(next))
            return;
        const CellRect lot = district_.lot(index);
        const CellRect other = district_.lot(next);
        const int gap = side == 1 ? other.x - lot.right() : other.y - lot.bottom();
        if (gap == 0 || (mayWire && wireFrom(draft_, lot, side, gap)))
            group_.values()[groupOf(next)] = groupOf(index);
    }

    /// One wire over each of the block's outer streets: to what stands there, or for what comes later.
    void wireOutward(CellRect block, int side) {
        for (const bool isForLater : {false, true}) {
            for (const CellPos beyond : flankOf(block, side)) {
                const CellPos index = beyond - kSides[side];
                if (isBuilt_.contains(beyond))
                    return;
                if (isBuilt(index) && (isForLater ? wireFrom(draft_, district_.lot(index), side, 1)
                                                  : wireOverStreet(draft_, district_.lot(index), side)))
                    return;
            }
        }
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

CellPos shiftToShareStreets(const Map& map, int side, CellPos from, CellPos to) {
    CellPos shift;
    for (const Axis street : {Axis::NorthSouth, Axis::EastWest}) {
        const auto coordinate = street == Axis::NorthSouth ? &CellPos::x : &CellPos::y;
        const int reach = to.*coordinate - from.*coordinate;
        const int onward = reach < 0 ? -1 : 1;
        const auto hasStreetAt = [&](int offset) {
            CellPos pos = from;
            pos.*coordinate += offset * onward;
            return hasStreetNear(map, pos, street, side + kFarthestSnap);
        };
        const int kerb = side / 2 + 1;
        for (const int move : {0, 1, -1, kFarthestSnap, -kFarthestSnap}) {
            // A single row of lots may share the street on either side of it.
            if (hasStreetAt(move - kerb) || (std::abs(reach) < kerb && hasStreetAt(move + kerb))) {
                shift.*coordinate = move * onward;
                break;
            }
        }
    }
    return shift;
}

void buildDistrict(Draft& draft, const Tool& tool, const District& district) {
    if (district.hasStreets)
        return StreetPlan(draft, district).build(tool);
    for (const CellPos index : CellRect{0, 0, district.lots().width, district.lots().height})
        placeBuilding(draft, tool, district.lot(index).topLeft());
}

} // namespace holm
