#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/draft.h"
#include "core/edit/stroke.h"
#include "core/map/invariants.h"
#include "core/rules/classic/damage.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/classic/hazards.h"
#include "core/script/commands.h"
#include "core/script/script.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"

#include <QTest>

#include <map>
#include <set>

using namespace holm;
using namespace holm::classic;
using namespace holm::test;

namespace {

/// The mean number of cells under `cover` after one tick of hazards.
double meanAfterOneTick(const City& start, Cover cover) {
    constexpr int kTrials = 20'000;
    int sum = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
        City city = start;
        city.random = Random::seeded(trial);
        visitHazards(city, simulationOf(city));
        sum += countCells(city.map, cover);
    }
    return 1.0 * sum / kTrials;
}

bool shows(const City& city, Actor::Kind kind) {
    return std::ranges::count(city.simulation().actors(), kind, &Actor::kind) > 0;
}

} // namespace

class DisastersTest : public QObject {
    Q_OBJECT

private slots:
    void disastersComeAtTheirRates() {
        Random random = Random::seeded(1);
        for (const auto& [difficulty, die] :
             {std::pair(Difficulty::Easy, 481), {Difficulty::Medium, 241}, {Difficulty::Hard, 61}}) {
            for (const int pollution : {60, 61}) {
                std::map<Disaster, int> counts;
                for (int tick = 0; tick < die * 9 * 2000; ++tick)
                    if (const auto drawn = drawDisaster(random, difficulty, pollution))
                        ++counts[*drawn];
                COMPARE_NEAR(counts[Disaster::Fire], 4000, 250);
                COMPARE_NEAR(counts[Disaster::Flood], 4000, 250);
                COMPARE_NEAR(counts[Disaster::Tornado], 2000, 180);
                COMPARE_NEAR(counts[Disaster::Earthquake], 2000, 180);
                COMPARE_NEAR(counts[Disaster::Monster], pollution > 60 ? 4000 : 0, pollution > 60 ? 250 : 0);
            }
        }
    }

    void plantsMeltDownAtTheirRate() {
        City start = flatCity("nuclear 0 0 39 39\ndifficulty hard\ndisasters on");
        int meltdowns = 0;
        for (int trial = 0; trial < 30'000; ++trial) {
            City city = start;
            city.random = Random::seeded(trial);
            advanceDisasters(city, simulationOf(city));
            meltdowns += static_cast<int>(std::ranges::count(
                city.history.markers(), static_cast<int>(Disaster::Meltdown), &Marker::value));
        }
        COMPARE_NEAR(meltdowns, 300, 55);
        runScript(start, "disasters off\nwait 5000");
        QCOMPARE(simulationOf(start).index.counts.of(Kind::Nuclear), 100);
    }

    void fireSpreadsAndBurnsOut() {
        City city = flatCity("forest 0 1\npark 1 0\nroad 2 1", {3, 3});
        setCover(city, {1, 1}, Cover::Fire);
        COMPARE_NEAR(meanAfterOneTick(city, Cover::Rubble), 1.0 / 4 / 11, 0.003);
        COMPARE_NEAR(meanAfterOneTick(city, Cover::Fire), 1 + 3.0 / 4 / 8 - 1.0 / 4 / 11, 0.008);
        QCOMPARE((std::array{burnOutDie(0), burnOutDie(1), burnOutDie(20), burnOutDie(21), burnOutDie(100),
                             burnOutDie(101)}),
                 (std::array{11, 4, 4, 3, 3, 2}));
    }

    void industryExplodesWhenItsAnchorCatches() {
        for (const auto& [tool, fires] : {std::pair("industrial", 5), {"stadium", 5}, {"residential", 1}}) {
            City city = flatCity(tool + QByteArray(" 10 10"));
            Damage damage(city);
            damage.ignite({11, 11});
            damage.commit();
            QCOMPARE(countCells(city.map, Cover::Fire), fires);
            QCOMPARE(simulationOf(city).index.buildings.size(), 0);
            QCOMPARE(shows(city, Actor::Kind::Explosion), fires == 5);
        }
    }

    void floodsSpreadForThirtyTicksAndThenDry() {
        City pond = flatCity("water 0 1", {3, 3});
        setCover(pond, {1, 1}, Cover::Flood);
        COMPARE_NEAR(meanAfterOneTick(pond, Cover::Flood), 15.0 / 16, 0.006);
        simulationOf(pond).state.disasters.floodTicks = 1;
        COMPARE_NEAR(meanAfterOneTick(pond, Cover::Flood), 1 + 3.0 / 8, 0.015);

        City city = flatCity("water 0 0 9 63\ndisaster flood");
        QCOMPARE(simulationOf(city).index.hazards->front().x, 10);
        city.advance(30);
        const int peak = countCells(city.map, Cover::Flood);
        QVERIFY(peak > 20);
        city.advance(8);
        QVERIFY(countCells(city.map, Cover::Flood) < peak);
        city.advance(300);
        QVERIFY(city.map == flatCity("water 0 0 9 63").map);
    }

    void anEarthquakeSparesAnchors() {
        const City city = flatCity("residential 0 0 119 98\ndisaster earthquake", {120, 100});
        const int fires = countCells(city.map, Cover::Fire);
        const int struck = fires + countCells(city.map, Cover::Rubble);
        QVERIFY(struck > 230 && struck < 900);
        COMPARE_NEAR(1.0 * fires / struck, 0.25, 0.08);
        QCOMPARE(simulationOf(city).index.buildings.size(), 40 * 33);
        QVERIFY(shows(city, Actor::Kind::Earthquake));
    }

    void aTornadoWandersAndDies() {
        City city = flatCity("park 0 0 63 63\ndisaster tornado");
        int ticks = 0;
        for (; shows(city, Actor::Kind::Tornado); ++ticks)
            city.advance();
        COMPARE_NEAR(ticks, 30, 10);
        COMPARE_NEAR(countCells(city.map, Cover::Rubble), 2 * ticks, ticks);
    }

    void theMonsterWalksToThePollutionAndBack() {
        City city = flatCity("water 2 2\ncoal 50 40\nwait 17\ndisaster monster");
        CellPos last;
        int ticks = 0;
        for (; shows(city, Actor::Kind::Monster); ++ticks, city.advance())
            last = city.simulation().actors()[0].pos;
        QVERIFY(countCells(city.map, Kind::Coal) < 16);
        QVERIFY(CellRect::square({2, 2}).grown(2).contains(last));
        COMPARE_NEAR(ticks, 48 + 38, 6);
    }

    void aMeltdownLeavesLastingRadiation() {
        City city = flatCity("nuclear 29 29\ndisaster meltdown");
        QCOMPARE(countCells(city.map, Cover::Fire), 16);
        const int irradiated = countCells(city.map, Cover::Radiation);
        QVERIFY(irradiated > 160 && irradiated <= 200);
        for (const CellPos pos : *simulationOf(city).index.hazards) {
            QVERIFY(CellRect::spanning({10, 15}, {50, 45}).contains(pos));
            Draft draft(city);
            QVERIFY(!bulldoze(draft, pos));
        }
        city.advance(4096);
        COMPARE_NEAR(countCells(city.map, Cover::Radiation), irradiated / std::exp(1), 22);
    }

    void aDisasterByHandFindsItsPlaceOrSaysWhyNot() {
        for (const auto& [disaster, cause] : {std::pair(Disaster::Fire, u"building"),
                                              {Disaster::Flood, u"water"},
                                              {Disaster::Monster, u"water"},
                                              {Disaster::Meltdown, u"nuclear"}}) {
            City empty = flatCity("residential 5 5");
            VERIFY_CONTAINS(failureOf([&, kind = disaster] { startDisaster(empty, rowOf(kind)); }),
                            QStringView(cause));
            City city = flatCity("nuclear 300 300\nwater 10 490", {512, 512});
            startDisaster(city, rowOf(disaster));
            QCOMPARE(city.simulation().notices(city).back().tone, Notice::Tone::Alarm);
            QVERIFY(city.simulation().notices(city).back().place.has_value());
        }
    }

    void onALargeMapDisastersStrikeNearTheCity() {
        const City city = flatCity("residential 900 900 959 959\ndisaster earthquake", {1024, 1024});
        QVERIFY(countCells(city.map, Cover::Rubble) > 30);
    }

    void aThousandYearsOnHardWithRandomEdits() {
        City city = classicCity(u"cities/kobe.cty"_s);
        runScript(city,
                  "difficulty hard\ndisasters on\nmode edit\ngrass 0 0 39 3\nnuclear 0 0 39 3\nmode play");
        Random player = Random::seeded(7);
        const Map start = city.map;
        int built = 0;
        for (int month = 0; month < 12'000; ++month) {
            // Ruins do not catch fire, so the city is rebuilt each century.
            if (month % 1200 == 0)
                city.replaceMap(start);
            city.funds = month % 600 < 100 ? 0 : 100'000;
            city.advance(kTicksPerMonth);
            const CellPos from = randomCellIn(city.map.bounds(), player);
            Draft draft(city);
            const Tool& tool = anyTool(city, player);
            useTool(draft, {&tool, from, from + CellPos{player.between(-9, 9), player.between(-9, 9)}});
            built += failureOf([&] { applyChanges(city, draft.changes()); }).isEmpty() ? 1 : 0;
            if (month % 12 == 0) {
                QCOMPARE(firstFault(city.map), QString());
                QVERIFY(hasTrueIndex(city) && city.funds >= 0);
            }
        }
        std::set<std::int64_t> kinds;
        for (const Marker& marker : city.history.markers())
            if (marker.kind == Marker::Kind::Disaster)
                kinds.insert(marker.value);
        QCOMPARE(kinds.size(), 6);
        QVERIFY(built > 1000);
    }
};

QTEST_GUILESS_MAIN(DisastersTest)
#include "disasters_test.moc"
