#include "core/base/text.h"
#include "core/edit/clipboard.h"
#include "core/edit/construction.h"
#include "core/edit/district.h"
#include "core/edit/shape.h"
#include "core/edit/stroke.h"
#include "core/edit/wiring.h"
#include "core/map/invariants.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "tests/support/tools.h"

#include <QTest>

#include <set>

using namespace holm;
using namespace holm::test;

namespace {

using Cells = std::set<CellPos>;

Cells setOf(const Shape& shape) {
    const std::vector<CellPos> cells = shape.cells();
    return {cells.begin(), cells.end()};
}

/// The cells that can be reached from `start` through shared sides.
Cells reachable(CellPos start, const std::function<bool(CellPos)>& isOpen) {
    Cells seen{start};
    for (std::vector<CellPos> edge{start}; !edge.empty();) {
        const CellPos pos = edge.back();
        edge.pop_back();
        for (const CellPos side : kSides)
            if (isOpen(pos + side) && seen.insert(pos + side).second)
                edge.push_back(pos + side);
    }
    return seen;
}

Cells liveFrom(const Map& map, CellPos start) {
    return reachable(start, [&](CellPos pos) { return classic::conducts(map.cellOrSea(pos)); });
}

CellPos anyCell(Random& random, int side) {
    return {random.below(side), random.below(side)};
}

City richCity(Mode mode = Mode::Play, int side = 64) {
    City city = classic::newCity(Map({side, side}));
    city.funds = 100'000'000;
    city.mode = mode;
    return city;
}

void commit(City& city, const std::function<void(Draft&)>& draw) {
    Draft draft(city);
    draw(draft);
    city.simulation().apply(city, draft.changes());
}

/// Lakes, rock, bridges, crossings and buildings of every size, anywhere.
City jumble(Random& random) {
    City city = richCity(Mode::Edit, 48);
    commit(city, [&](Draft& draft) {
        for (int i = 0; i < 120; ++i) {
            const CellPos from = anyCell(random, 48);
            const CellPos to = nearestIn(city.map.bounds(), from + anyCell(random, 9));
            useTool(draft, {&anyTool(city, random), from, to});
        }
    });
    return city;
}

bool hasRoad(const Map& map, CellRect lot) {
    for (const CellPos pos : lot)
        for (const CellPos side : kSides)
            if (map.cellOrSea(pos + side).has(Network::Road))
                return true;
    return false;
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeIsTheUnionOfItsPartsAndKnowsItsBorder() {
        Random random = Random::seeded(1);
        for (int round = 0; round < 100; ++round) {
            std::vector<CellRect> parts;
            Cells expected;
            for (int i = random.below(8); i > 0; --i) {
                parts.push_back(
                    {random.between(-5, 10), random.between(-5, 10), random.below(6), random.below(6)});
                for (const CellPos pos : parts.back())
                    expected.insert(pos);
            }
            const Shape shape(parts);
            QVERIFY(setOf(shape) == expected);
            QCOMPARE(shape.area(), std::ssize(expected));

            std::int64_t border = 0;
            for (const CellPos pos : expected)
                border += std::ranges::count_if(kSides,
                                                [&](CellPos side) { return !expected.contains(pos + side); });
            for (const Shape::Edge edge : shape.edges())
                border -= lengthOf(std::array{edge.from, edge.to});
            QCOMPARE(border, 0);

            const CellRect window{0, 0, 6, 7};
            std::erase_if(expected, [&](CellPos pos) { return !window.contains(pos); });
            QVERIFY(setOf(shape.clipped(window)) == expected);
        }
    }

    void brushesHaveTheirWidthAndAreSymmetric() {
        for (int width = 1; width <= Brush::kWidest; ++width) {
            QCOMPARE(strokeShape({width, false}, std::array{CellPos{}}).area(), width * width);
            const Cells round = setOf(ellipseShape(CellRect::square({}, width)));
            QVERIFY(round.contains({0, width / 2}) && round.contains({width / 2, 0}));
            QCOMPARE(round.contains({0, 0}), width <= 2);
            for (const CellPos pos : round)
                QVERIFY(round.contains({width - 1 - pos.x, pos.y}) && round.contains({pos.y, pos.x}));
        }
    }

    void aStrokeIsEveryDabOnTheWay() {
        Random random = Random::seeded(2);
        for (int round = 0; round < 60; ++round) {
            const Brush brush{random.between(1, 9), random.oneIn(2)};
            const std::array points{anyCell(random, 40), anyCell(random, 40), anyCell(random, 40)};
            Cells dabs;
            for (const int leg : {0, 1})
                for (const CellPos pos : linePath(points[leg], points[leg + 1]))
                    dabs.merge(setOf(strokeShape(brush, std::array{pos})));
            QVERIFY(setOf(strokeShape(brush, points)) == dabs);
            QVERIFY(reachable(points[2], [&](CellPos pos) { return dabs.contains(pos); }) == dabs);
        }
    }

    void aFillStopsAtOtherGroundAndAtWhatIsBuilt() {
        Random random = Random::seeded(3);
        const Map map = jumble(random).map;
        for (int round = 0; round < 40; ++round) {
            const CellPos start = anyCell(random, 48);
            const Cells expected =
                map[start].cover != Cover::None ? Cells{} : reachable(start, [&](CellPos pos) {
                    return map.contains(pos) && map[pos] == map[start];
                });
            const int size = static_cast<int>(expected.size());
            QVERIFY(setOf(floodShape(map, start, size)) == expected);
            QVERIFY(floodShape(map, start, size - 1).isEmpty());
        }
        QCOMPARE(floodShape(Map({2048, 2048}), {7, 7}).area(), 2048 * 2048);
    }

    void scatterIsSparseAndTheSameHoweverItIsReached() {
        const Shape all = scattered(Shape(CellRect{0, 0, 100, 100}), 5);
        QVERIFY(all.area() > 2500 && all.area() < 4000);
        const CellRect part{13, 21, 30, 30};
        QVERIFY(setOf(scattered(Shape(part), 5)) == setOf(all.clipped(part)));
        QVERIFY(setOf(scattered(Shape(part), 6)) != setOf(all.clipped(part)));
    }

    void aDistrictStartsUnderThePointerAndGrowsAnyWay() {
        QVERIFY(District(3, {10, 10}, {11, 9}, false).bounds() == (CellRect{9, 9, 3, 3}));
        QVERIFY(District(3, {10, 10}, {12, 8}, false).bounds() == (CellRect{9, 6, 6, 6}));
        QVERIFY(District(1, {10, 10}, {8, 13}, false).bounds() == (CellRect{8, 10, 3, 4}));
        const City city = richCity(Mode::Play, 320);
        Draft draft(city);
        buildDistrict(draft, toolOf("industrial"), District(3, {1, 1}, {298, 298}, false));
        QCOMPARE(draft.cost(), 10'000 * 100);
    }

    void withStreetsEveryZoneHasARoadAndPowerFromAnySide() {
        Random random = Random::seeded(4);
        const City city = richCity();
        for (int round = 0; round < 60; ++round) {
            const CellPos margin{6, 6};
            const District district(3, anyCell(random, 50) + margin, anyCell(random, 50) + margin, true);
            Draft draft(city);
            buildDistrict(draft, toolOf("residential"), district);
            const Map& map = draft.map();
            QVERIFY(draft.skipped().empty());
            const Cells live = liveFrom(map, district.lot({0, 0}).centre());
            for (const CellPos index : CellRect{0, 0, district.lots().width, district.lots().height}) {
                const CellRect lot = district.lot(index);
                QVERIFY(map[lot.centre()].isAnchor() && hasRoad(map, lot) && live.contains(lot.centre()));
            }
            CellRect powered;
            for (const CellPos pos : live)
                powered = powered.united(CellRect::square(pos));
            QVERIFY(powered == district.bounds());
        }
    }

    void streetsFitAroundWhatIsThere() {
        Random random = Random::seeded(5);
        for (int round = 0; round < 30; ++round) {
            const City city = jumble(random);
            Draft draft(city);
            buildDistrict(draft, toolOf("commercial"),
                          District(3, anyCell(random, 48), anyCell(random, 48), true));
            QCOMPARE(firstFault(draft.map()), QString());
            for (const CellChange& change : draft.changes().cells) {
                QVERIFY(!change.before.isBuilding());
                QVERIFY(!change.after.isAnchor() ||
                        hasRoad(draft.map(), footprintOf(change.pos, change.after)));
            }
        }
    }

    void aDistrictBridgesABrookButNotALake() {
        for (const int width : {2, 4, 5}) {
            City city = richCity(Mode::Edit);
            commit(city, [&](Draft& draft) {
                useTool(draft, {&toolOf("water"), {17, 0}, {16 + width, 63}});
            });
            Draft draft(city);
            buildDistrict(draft, toolOf("residential"), District(3, {10, 10}, {32, 20}, true));
            const Map& map = draft.map();
            QCOMPARE(firstFault(map), QString());
            const Cells streets =
                reachable({8, 8}, [&](CellPos pos) { return map.cellOrSea(pos).has(Network::Road); });
            QCOMPARE(streets.contains({34, 22}), width <= 4);
            const Cells live = liveFrom(map, {10, 10});
            for (const CellPos pos : map.bounds())
                QVERIFY(!map[pos].isAnchor() || live.contains(pos));
        }
    }

    void powerCrossesTheStreetToAPlantWhicheverIsBuiltFirst() {
        const District district(3, {10, 10}, {19, 13}, true);
        for (int y = 6; y < 15; ++y) {
            for (const bool isPlantFirst : {true, false}) {
                const City city = richCity();
                Draft draft(city);
                if (!isPlantFirst)
                    buildDistrict(draft, toolOf("industrial"), district);
                QVERIFY(placeBuilding(draft, toolOf("coal"), {4, y}));
                plugIn(draft, CellRect::square({4, y}, 4));
                if (isPlantFirst)
                    buildDistrict(draft, toolOf("industrial"), district);
                QVERIFY(liveFrom(draft.map(), {4, y}).contains({19, 13}));
            }
        }
    }

    void aDistrictThatStartsNearAStreetSharesIt() {
        City city = richCity();
        commit(city, [](Draft& draft) {
            buildDistrict(draft, toolOf("residential"), District(3, {30, 30}, {39, 33}, true));
        });
        for (const CellPos from : CellRect{41, 28, 5, 5})
            QCOMPARE(from + shiftToShareStreets(city.map, 3, from, {55, 40}), (CellPos{43, 30}));
        for (int y = 24; y <= 28; ++y)
            QCOMPARE(y + shiftToShareStreets(city.map, 3, {34, y}, {38, 10}).y, 26);
        QCOMPARE(shiftToShareStreets(city.map, 3, {10, 10}, {20, 20}), CellPos{});
    }

    void turnsKeepAPieceWholeAndComeFullCircle() {
        Random random = Random::seeded(6);
        for (int round = 0; round < 20; ++round) {
            const Map piece =
                copyOf(jumble(random).map, CellRect::spanning(anyCell(random, 20), anyCell(random, 48)));
            for (const Turn turn : {Turn::FlipHorizontal, Turn::FlipVertical, Turn::RotateRight}) {
                Map result = piece;
                for (int i = 0; i < 4; ++i) {
                    result = turned(result, turn);
                    QCOMPARE(firstFault(result), QString());
                }
                QVERIFY(result == piece);
            }
            const Map rotated = turned(piece, Turn::RotateRight);
            for (const CellPos pos : piece.bounds()) {
                for (const Network network : kNetworks) {
                    const int links = piece.links(pos, network);
                    QCOMPARE(rotated.links({piece.height() - 1 - pos.y, pos.x}, network),
                             (links << 1 | links >> 3) & 15);
                }
            }
        }
    }

    void aDamagedBuildingIsCopiedWhole() {
        City city = richCity();
        commit(city, [](Draft& draft) { placeBuilding(draft, toolOf("coal"), {4, 4}); });
        const Map whole = copyOf(city.map, {3, 3, 6, 6});
        city.map.set({4, 4}, {Ground::Grass, Cover::Rubble});
        city.map.set({7, 6}, {Ground::Grass, Cover::Fire});
        QVERIFY((whole[{1, 1}].isBuilding() && copyOf(city.map, {3, 3, 6, 6}) == whole));

        city.map.set({4, 4}, Cell::network(Ground::Grass, Network::Road));
        QVERIFY((!copyOf(city.map, {3, 3, 6, 6})[{2, 2}].isBuilding()));
    }

    void aPastedDistrictCostsWhatItCostToBuild() {
        City city = richCity();
        const District district(3, {4, 4}, {22, 14}, true);
        const Money before = city.funds;
        commit(city, [&](Draft& draft) { buildDistrict(draft, toolOf("residential"), district); });
        const Map plain = copyOf(city.map, district.bounds());
        city.write({{{4, 4}, city.map[{4, 4}], city.map[{4, 4}].grownTo(24, 2)}});
        const Map grown = copyOf(city.map, district.bounds());

        const CellRect target{30, 30, grown.width(), grown.height()};
        Draft paid(city);
        paste(paid, grown, target.topLeft());
        QCOMPARE(paid.cost(), before - city.funds);
        QVERIFY(copyOf(paid.map(), target) == plain);

        city.mode = Mode::Edit;
        Draft free(city);
        paste(free, grown, target.topLeft());
        QCOMPARE(free.cost(), 0);
        QVERIFY(copyOf(free.map(), target) == grown && grown != plain);
    }

    void pastingAnywhereLeavesNoPartOfABuilding() {
        Random random = Random::seeded(7);
        for (int round = 0; round < 40; ++round) {
            City city = jumble(random);
            city.mode = round % 2 == 0 ? Mode::Edit : Mode::Play;
            const Map piece = copyOf(city.map, CellRect::spanning(anyCell(random, 48), anyCell(random, 48)));
            Draft draft(city);
            paste(draft, piece, anyCell(random, 60) - CellPos{20, 20});
            const Map& map = draft.map();
            QCOMPARE(firstFault(map), QString());
            QVERIFY(copyOf(map, map.bounds()) == map);
        }
    }

    void anotherGamesBuildingsAreNotPasted() {
        Random random = Random::seeded(8);
        const Map piece = jumble(random).map;
        City town = town::newFreeTown(Map(piece.size()));
        for (const Mode mode : {Mode::Play, Mode::Edit}) {
            town.mode = mode;
            Draft draft(town);
            paste(draft, piece, {});
            QVERIFY(!draft.skipReason().isEmpty());
            for (const CellPos pos : piece.bounds())
                QVERIFY(draft.map()[pos].cover == Cover::None);
        }
    }
};

QTEST_GUILESS_MAIN(PaintingTest)
#include "painting_test.moc"
