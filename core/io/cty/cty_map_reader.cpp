#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/cty/cty_tiles.h"

namespace holm::io::cty {
namespace {

constexpr Tiles kBuildingTiles{240, 826};
constexpr int kOpenDrawbridge = 79;

/// The ends of an open drawbridge are `end` and `end + 2`. The tile after each is its raised leaf.
struct Drawbridge {
    Axis axis;
    CellPos step;
    int end;

    constexpr bool isEnd(int tile) const { return tile == end || tile == end + 2; }
};
constexpr std::array<Drawbridge, 2> kDrawbridges{
    {{Axis::EastWest, {1, 0}, 828}, {Axis::NorthSouth, {0, 1}, 948}}};

struct Animation {
    Tiles tiles;
    Cover kind;
};
constexpr std::array<Animation, 6> kAnimations{{{{832, 839}, classic::Kind::Airport},
                                                {{852, 859}, classic::Kind::Industrial},
                                                {{884, 915}, classic::Kind::Industrial},
                                                {{916, 931}, classic::Kind::Coal},
                                                {{932, 947}, classic::Kind::Stadium},
                                                {{952, 955}, classic::Kind::Nuclear}}};

constexpr std::array<std::pair<Tiles, Cell>, 10> kPlainTiles{{
    {{kBareLand, kBareLand}, {Ground::Grass}},
    {kWater, {Ground::Water}},
    {kForest, {Ground::Forest}},
    {kPark, {Ground::Grass, Cover::Park}},
    {kRubble, {Ground::Grass, Cover::Rubble}},
    {kFlood, {Ground::Grass, Cover::Flood}},
    {kRadiation, {Ground::Grass, Cover::Radiation}},
    {kFire, {Ground::Grass, Cover::Fire}},
    {kFountain, {Ground::Grass, Cover::Fountain}},
    {kExplosion, {Ground::Grass, Cover::Rubble}},
}};

constexpr Cell roadBridge(Axis axis) {
    return Cell::network(Ground::Water, Network::Road, axis);
}

/// The kind of building that this tile is an animation frame of, or None.
Cover animatedKindOf(int tile) {
    const auto found =
        std::ranges::find_if(kAnimations, [&](const Animation& it) { return it.tiles.has(tile); });
    return found == kAnimations.end() ? Cover::None : found->kind;
}

bool isBuildingTile(int tile) {
    return kBuildingTiles.has(tile) || kModded.has(tile) || animatedKindOf(tile) != Cover::None;
}

/// What a tile is by itself. Buildings and unknown tiles are nothing.
std::optional<Cell> cellOfTile(int tile) {
    for (const auto& [tiles, cell] : kPlainTiles)
        if (tiles.has(tile))
            return cell;
    if (kMast.has(tile))
        return Cell::network(Ground::Grass, Network::Wire);
    for (const auto& [network, firstShape, eastWest, northSouth] : kNetworkTiles) {
        if (tile == eastWest || tile == northSouth)
            return Cell::network(Ground::Water, network,
                                 tile == eastWest ? Axis::EastWest : Axis::NorthSouth);
        if (tile >= firstShape && tile < firstShape + kShapeCount)
            return Cell::network(Ground::Grass, network);
    }
    for (const CrossingTile& crossing : kCrossingTiles)
        if (tile == crossing.tile)
            return crossing.on(Ground::Grass);
    for (const Drawbridge& bridge : kDrawbridges)
        if (bridge.isEnd(tile) || bridge.isEnd(tile - 1))
            return bridge.isEnd(tile) ? roadBridge(bridge.axis) : Cell{Ground::Water};
    return {};
}

class MapReader {
public:
    explicit MapReader(const Grid<std::uint16_t>& words) : words_(words), cells_(words.size()) {}

    Map read(QStringList& notes) {
        findAnchors();
        claimFootprints();
        for (const CellPos anchor : anchors_)
            countHouses(anchor);
        for (const CellPos pos : cells_.bounds())
            if (!cells_[pos].isBuilding())
                cells_[pos] = looseCell(pos);
        for (const CellPos pos : cells_.bounds())
            if (tileAt(pos) == kOpenDrawbridge)
                closeDrawbridge(pos);
        report(notes);
        return Map(cells_);
    }

private:
    /// Roads are given without their traffic.
    int tileAt(CellPos pos) const {
        const int tile = words_.contains(pos) ? words_[pos] & kTileBits : kBareLand;
        return kRoads.has(tile) ? kRoads.first + tile % kRoadsPerSet : tile;
    }

    CellRect lotOf(CellPos anchor) const {
        return footprintOf(anchor, cells_[anchor]).intersected(cells_.bounds());
    }
    bool isOf(CellPos pos, CellPos anchor) const {
        return cells_[pos].isBuilding() && anchorOf(pos, cells_[pos]) == anchor;
    }

    void findAnchors() {
        int falseAnchors = 0;
        for (const CellPos pos : cells_.bounds()) {
            if ((words_[pos] & kAnchor) == 0)
                continue;
            if (const auto building = buildingOfAnchorTile(tileAt(pos))) {
                cells_[pos] = *building;
                anchors_.push_back(pos);
            } else {
                ++falseAnchors;
            }
        }
        // The format has no magic, but in text or noise this flag is on every other cell.
        if (falseAnchors > cells_.size().area() / 4)
            throw Error(Tr::tr("It has the size of a classic city, but does not hold a map."));
    }

    bool showsTileOf(CellPos pos, CellPos anchor) const {
        const Cover kind = cells_[anchor].cover;
        const int tile = tileAt(pos);
        return tile == tileOfPart(tileAt(anchor), kind, pos - anchor + anchorOffset(kind)) ||
               animatedKindOf(tile) == kind || (kHouses.has(tile) && isZoneOfHouses(cells_[anchor]));
    }

    /// A shared cell belongs to the building whose tile it shows, else to the first in row order.
    void claimFootprints() {
        for (const bool onlyOwnTiles : {true, false}) {
            for (const CellPos anchor : anchors_) {
                const Cover kind = cells_[anchor].cover;
                for (const CellPos pos : lotOf(anchor))
                    if (!cells_[pos].isBuilding() &&
                        (onlyOwnTiles ? showsTileOf(pos, anchor) : isBuildingTile(tileAt(pos))))
                        cells_[pos] = Cell::building(Ground::Grass, kind, pos - anchor + anchorOffset(kind));
            }
        }
    }

    void countHouses(CellPos anchor) {
        if (!isZoneOfHouses(cells_[anchor]))
            return;
        for (const CellPos pos : lotOf(anchor))
            if (const int tile = tileAt(pos); kHouses.has(tile) && isOf(pos, anchor))
                cells_[anchor] = cells_[anchor].grownTo(cells_[anchor].level() + 1,
                                                        (tile - kHouses.first) / kHousesPerWealth);
    }

    Cell looseCell(CellPos pos) {
        const int tile = tileAt(pos);
        if (isBuildingTile(tile)) {
            ++strayCells_;
            return (words_[pos] & kConducts) != 0 ? Cell::network(Ground::Grass, Network::Wire)
                                                  : Cell{Ground::Grass, Cover::Rubble};
        }
        const std::optional<Cell> cell = cellOfTile(tile);
        unknownCells_ += cell || tile == kOpenDrawbridge ? 0 : 1;
        return cell.value_or(Cell{});
    }

    void closeDrawbridge(CellPos centre) {
        const auto evidenceFor = [&](const Drawbridge& bridge) {
            int evidence = 0;
            for (const CellPos end : {centre - bridge.step - bridge.step, centre + bridge.step + bridge.step})
                evidence += bridge.isEnd(tileAt(end)) ? 3 : kRoads.has(tileAt(end)) ? 1 : 0;
            return evidence;
        };
        const Drawbridge bridge = std::ranges::max(kDrawbridges, {}, evidenceFor);
        const CellPos reach = bridge.step + bridge.step;
        for (const CellPos pos :
             CellRect::spanning(centre - reach, centre + reach).intersected(cells_.bounds()))
            if (pos == centre || cells_[pos] == Cell{Ground::Water})
                cells_[pos] = roadBridge(bridge.axis);
        ++drawbridges_;
    }

    void report(QStringList& notes) const {
        int incomplete = 0;
        int modded = 0;
        for (const CellPos anchor : anchors_) {
            const int side = sideOf(cells_[anchor].cover);
            int owned = 0;
            for (const CellPos pos : lotOf(anchor))
                owned += isOf(pos, anchor) ? 1 : 0;
            incomplete += owned < side * side ? 1 : 0;
            modded += kModded.has(tileAt(anchor)) ? 1 : 0;
        }
        if (incomplete > 0)
            notes += Tr::tr("%n damaged or overlapping building(s) kept working.", nullptr, incomplete);
        if (modded > 0)
            notes += Tr::tr("%n building(s) from an extended tile set became churches.", nullptr, modded);
        if (strayCells_ > 0)
            notes += Tr::tr("%n cell(s) of missing buildings became wire or rubble.", nullptr, strayCells_);
        if (unknownCells_ > 0)
            notes += Tr::tr("%n unknown tile(s) became bare land.", nullptr, unknownCells_);
        if (drawbridges_ > 0)
            notes += Tr::tr("Closed %n open drawbridge(s).", nullptr, drawbridges_);
    }

    const Grid<std::uint16_t>& words_;
    Grid<Cell> cells_;
    std::vector<CellPos> anchors_;
    int strayCells_ = 0;
    int unknownCells_ = 0;
    int drawbridges_ = 0;
};

} // namespace

Map mapOfTiles(const Grid<std::uint16_t>& words, QStringList& notes) {
    return MapReader(words).read(notes);
}

} // namespace holm::io::cty
