#include "core/base/error.h"
#include "core/edit/construction.h"
#include "core/edit/stroke.h"
#include "core/map/invariants.h"
#include "core/rules/classic/simulation.h"
#include "core/terrain/brushes.h"
#include "core/terrain/colour_key.h"
#include "core/terrain/growth.h"
#include "core/terrain/reshape.h"
#include "core/terrain/survey.h"
#include "tests/support/tools.h"

#include <QTest>

using namespace holm;
using namespace holm::test;
using namespace holm::terrain;

namespace {

City editable(Map map) {
    City city = classic::newCity(std::move(map));
    city.mode = Mode::Edit;
    return city;
}

/// An island under a mix of buildings, roads and bridges.
City builtIsland() {
    City city = editable(Map(generate({.size = {64, 64}, .seed = 3})));
    Draft draft(city);
    for (int y = 2; y < 60; y += 9)
        useTool(draft, {&toolOf("road"), {0, y}, {63, y}});
    useTool(draft, {&toolOf("coal"), {3, 21}, {62, 28}});
    useTool(draft, {&toolOf("residential"), {0, 0}, {63, 63}});
    city.replaceMap(draft.map());
    return city;
}

std::vector<CellPos> cellsOf(CellRect area) {
    std::vector<CellPos> cells;
    for (const CellPos pos : area)
        cells.push_back(pos);
    return cells;
}

Terrain terrainOf(const Map& map) {
    Terrain terrain(map.size());
    for (const CellPos pos : map.bounds())
        terrain[pos] = map[pos].ground;
    return terrain;
}

bool isSound(const Map& map) {
    for (const CellPos pos : map.bounds())
        if (map[pos].isAnchor())
            for (const CellPos part : footprintOf(pos, map[pos]))
                if (!map.belongsTo(part, pos))
                    return false;
    return firstFault(map).isEmpty();
}

CellRect randomRect(Random& random) {
    return {random.between(-20, 70), random.between(-20, 70), random.between(1, 40), random.between(1, 40)};
}

} // namespace

class LandEditingTest : public QObject {
    Q_OBJECT

private slots:
    void growingSproutsAndSpreadsWithinTheBrush() {
        const City city = editable(Map(MapSize{40, 40}));
        const CellRect brush{10, 10, 15, 15};
        Draft draft(city);
        for (int dab = 0, before = 0; dab < 5; ++dab) {
            growGround(draft, Ground::Water, cellsOf(brush), dab);
            const Pieces water(terrainOf(draft.map()), Pieces::Of::Water);
            QVERIFY(water.total() > before);
            QCOMPARE(water.largest(), water.total());
            before = water.total();
        }
        for (int dab = 0; dab < 40; ++dab)
            growGround(draft, Ground::Water, cellsOf(brush), dab);
        QVERIFY(draft.touched() == brush);
    }

    void smoothingRemovesSpecksAndCornersUnderTheBrushOnly() {
        Map map(MapSize{40, 40});
        for (const CellPos pos : CellRect{20, 20, 20, 20})
            map.set(pos, {Ground::Water});
        map.set({12, 12}, {Ground::Rock});
        map.set({3, 3}, {Ground::Rock});
        const City city = editable(map);
        Draft draft(city);
        smoothGround(draft, cellsOf({10, 10, 20, 20}));
        QVERIFY(draft.map()[(CellPos{12, 12})].isBare() && draft.map()[(CellPos{20, 20})].isBare());
        QVERIFY(draft.map()[(CellPos{20, 27})].isWater() &&
                draft.map()[(CellPos{3, 3})].ground == Ground::Rock);
    }

    void aRiverJoinsItsEndsWindsAndWidens() {
        const City city = editable(Map(MapSize{120, 60}));
        for (int seed = 0; seed < 30; ++seed) {
            const int width = 1 + seed % 8;
            Draft draft(city);
            drawRiver(draft, std::vector<CellPos>{{5, 30}, {110, 30}}, width, seed);
            const Terrain terrain = terrainOf(draft.map());
            const Pieces water(terrain, Pieces::Of::Water);
            QCOMPARE(water.largest(), water.total());
            QVERIFY(terrain[(CellPos{5, 30})] == Ground::Water &&
                    terrain[(CellPos{110, 30})] == Ground::Water);
            QVERIFY(draft.touched().height > width + 2);
            const auto upstream = std::ranges::count_if(
                cellsOf({0, 0, 58, 60}), [&](CellPos pos) { return draft.map()[pos].isWater(); });
            QVERIFY(width < 4 || upstream * 2 < water.total());
        }
    }

    void regeneratingChangesOnlyItsRectangleAndFollowsItsSeed() {
        const City city = editable(Map(MapSize{80, 80}));
        const CellRect area{10, 15, 50, 40};
        const auto regenerated = [&](int seed) {
            Draft draft(city);
            regenerate(draft, area, seed);
            return draft;
        };
        const Draft draft = regenerated(1);
        QVERIFY(draft.changes().cells.size() > 100 && draft.touched().intersected(area) == draft.touched());
        QVERIFY(draft.map() == regenerated(1).map() && draft.map() != regenerated(2).map());
    }

    void brushesLeaveASoundMapAnywhere() {
        const City city = builtIsland();
        Random random = Random::seeded(1);
        for (int seed = 0; seed < 200; ++seed) {
            Draft draft(city);
            const CellRect area = randomRect(random);
            growGround(draft, static_cast<Ground>(seed % kGroundCount), cellsOf(area), seed);
            smoothGround(draft, cellsOf(area));
            QVERIFY(builtLoss(city.map, draft.map()) == Loss{});
            drawRiver(draft, std::vector{area.topLeft(), area.centre(), randomRect(random).centre()},
                      1 + seed % 64, seed);
            regenerate(draft, randomRect(random), seed);
            QVERIFY(isSound(draft.map()));
        }
    }

    void brushesArePaidForInPlayMode() {
        const City city = classic::newCity(Map(MapSize{40, 40}));
        Draft draft(city);
        drawRiver(draft, std::vector<CellPos>{{5, 5}, {30, 30}}, 3, 1);
        QCOMPARE(draft.cost(), 25 * countOf(terrainOf(draft.map()), Ground::Water));
        Draft rocky(city);
        growGround(rocky, Ground::Rock, cellsOf({5, 5, 9, 9}), 1);
        QVERIFY(rocky.changes().isRefused());
    }

    void croppingTakesWholeBuildingsAndCountsThem() {
        const Map map = builtIsland().map;
        Random random = Random::seeded(2);
        for (int round = 0; round < 100; ++round) {
            const CellRect frame = randomRect(random).grown(8);
            const Map cropped = reframed(map, frame, Ground::Water);
            QVERIFY(cropped.size() == frame.size() && isSound(cropped));
            const Loss lost = builtLoss(map, cropped);
            const Loss said = lossOutside(map, frame);
            QVERIFY(said.buildings == lost.buildings && said.networkCells == lost.networkCells);
            QCOMPARE(said.land, Pieces(terrainOf(map), Pieces::Of::Land).total() -
                                    Pieces(terrainOf(cropped), Pieces::Of::Land).total());
        }
    }

    void enlargingLosesNothing() {
        const Map map = builtIsland().map;
        const CellRect frame = anchored(map.size(), {100, 70}, Anchor::Middle, Anchor::End);
        QVERIFY((frame == CellRect{-18, -6, 100, 70} && lossOutside(map, frame) == Loss{}));
        const Map larger = reframed(map, frame, Ground::Sand);
        QVERIFY(larger[CellPos()].ground == Ground::Sand);
        QVERIFY(reframed(larger, {18, 6, 64, 64}, Ground::Water) == map);
        QVERIFY_THROWS_EXCEPTION(Error, reframed(map, {0, 0, 15, 64}, Ground::Water));
        QVERIFY_THROWS_EXCEPTION(Error, reframed(map, {0, 0, 64, 2049}, Ground::Water));
    }

    void clearingLeavesTheGround() {
        const City city = builtIsland();
        Draft draft(city);
        clearBuilt(draft);
        QVERIFY(draft.map() == Map(terrainOf(city.map)) && draft.map() != city.map);
    }

    void newTerrainKeepsWhatStandsOnUnchangedGround() {
        const City city = builtIsland();
        Terrain terrain = terrainOf(city.map);
        QVERIFY(withTerrain(city, terrain) == city.map);
        for (const CellPos pos : CellRect{31, 0, 1, 64})
            terrain[pos] = Ground::Rock;
        const Map map = withTerrain(city, terrain);
        QVERIFY(terrainOf(map) == terrain && isSound(map));
        const int lost = builtLoss(city.map, map).buildings;
        QVERIFY(lost > 0 && lost < lossOutside(city.map, {}).buildings / 2);
    }

    void softEdgesAreNoThirdGround() {
        using enum Ground;
        Grid<std::uint32_t> colours({7, 1});
        std::ranges::copy(std::array<std::uint32_t, 7>{0xff000000, 0xffb0b0b0, 0xffffffff, 0xff0000ff,
                                                       0xffffffff, keyColour(Rock), 0xff000000},
                          colours.values().begin());
        QVERIFY(std::ranges::equal(groundsOf(colours).values(),
                                   std::array{Water, Grass, Grass, Water, Grass, Rock, Water}));
    }

    void coloursFindTheirGround() {
        for (int ground = 0; ground < kGroundCount; ++ground)
            QVERIFY(nearestGround(keyColour(static_cast<Ground>(ground)) + 0x030303) ==
                    static_cast<Ground>(ground));
        for (const std::uint32_t water : {0xff000000, 0xff0000ff, 0xff87ceeb, 0x00ffffffU})
            QVERIFY(nearestGround(water) == Ground::Water);
        QVERIFY(nearestGround(0xffffffff) == Ground::Grass);
        QVERIFY(nearestGround(0xff008000) == Ground::Forest);
        QVERIFY(nearestGround(0xff808080) == Ground::Rock);
    }
};

QTEST_GUILESS_MAIN(LandEditingTest)
#include "land_editing_test.moc"
