// Demand, zones, trips and traffic, each with worked numbers.

#include "core/rules/classic/demand.h"
#include "core/rules/classic/traffic.h"
#include "core/rules/classic/trips.h"
#include "core/rules/classic/zones.h"
#include "core/script/script.h"
#include "tests/core/support/classic_cities.h"

#include <QTest>

#include <map>
#include <set>

using namespace holm;
using namespace holm::classic;
using namespace holm::test;

namespace {

using Valves = std::array<int, kSectorCount>;
constexpr CellPos kZone{11, 11};

Valves valvesAfter(Census past, Census now, int tax = 7, Difficulty difficulty = Difficulty::Easy,
                   Demand demand = {}) {
    demand.earlierMonth = past;
    updateValves(demand, now, tax, difficulty);
    return demand.valves;
}

/// One powered zone at kZone, with a road that leads nowhere.
City loneZone(const QByteArray& tool, int level, int valve) {
    City city = flatCity(tool + " 10 10\nnuclear 13 10\nroad 10 9");
    setLevel(city, kZone, level);
    simulationOf(city).state.demand.valves.fill(valve);
    return city;
}

/// The shares of many single ticks in which the building at kZone goes up and down, and changes kind.
struct Outcomes {
    double up = 0;
    double down = 0;
    std::map<Cover, double> kinds;

    explicit Outcomes(const City& start, int trials = 40'000) {
        for (int trial = 0; trial < trials; ++trial) {
            City city = start;
            city.random = Random::seeded(trial);
            visitBuildings(city, simulationOf(city));
            const int change = city.map[kZone].level() - start.map[kZone].level();
            up += change > 0 ? 1.0 / trials : 0;
            down += change < 0 ? 1.0 / trials : 0;
            kinds[city.map[kZone].cover] += 1.0 / trials;
        }
    }
};

/// The share of the trips from kZone that succeed, and the traffic that the first leaves.
double walk(const City& city, FineLayer* firstTraffic = nullptr) {
    constexpr int kTrips = 4000;
    Random random = Random::seeded(1);
    int arrived = 0;
    for (int trip = 0; trip < kTrips; ++trip) {
        FineLayer traffic(city.map.size());
        const auto batch = std::make_unique<TripBatch>(simulationOf(city).index.roads, random.next());
        batch->add(0, buildingAt(city, kZone));
        batch->walk(trip == 0 && firstTraffic != nullptr ? *firstTraffic : traffic);
        arrived += batch->succeeded(0) ? 1 : 0;
    }
    return 1.0 * arrived / kTrips;
}

} // namespace

class ZonesTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyCityWantsHomesAndIndustry() { QCOMPARE(valvesAfter({}, {}), (Valves{180, -600, 600})); }

    void valvesFollowTheFormula() {
        // r = 97; employment 91/97, labour 100/91; C wanted 192/3.7 * 1.099 = 57.02; I wanted 79.12.
        QCOMPARE(valvesAfter({800, 30, 61}, {776, 35, 60}), (Valves{-25, 377, 191}));
        // Tax 10 on hard reads offset 12, which is -200, and the market is 0.98.
        QCOMPARE(valvesAfter({800, 30, 61}, {776, 35, 60}, 10, Difficulty::Hard), (Valves{-225, 177, -153}));
        // Labour stops at 1.3, and a ratio at 2.
        QCOMPARE(valvesAfter({800, 5, 10}, {776, 5, 10}, 0, Difficulty::Hard), (Valves{-375, 720, 284}));
        QCOMPARE(valvesAfter({}, {}, 20, Difficulty::Hard)[kIndustrial], 0);
    }

    void valvesHaveLimits() {
        QCOMPARE(valvesAfter({}, {}, 7, Difficulty::Easy, {.valves = {1990, -1490, 1490}}),
                 (Valves{2000, -1500, 1500}));
        QCOMPARE(valvesAfter({}, {}, 7, Difficulty::Easy,
                             {.valves = {900, 0, -700}, .capped = {true, true, true}}),
                 (Valves{0, -600, -100}));
    }

    void valvesReadTheMonthBeforeTheLatest() {
        Demand demand;
        recordMonth(demand, {100, 1, 2});
        recordMonth(demand, {767, 3, 4});
        QCOMPARE(demand.earlierMonth, (Census{100, 1, 2}));
        QCOMPARE(demand.amenitiesWanted, 2);
    }

    void capsAreDecidedOnTheirOwnTicks() {
        const auto cappedAfter = [](Counts counts, Tick tick) {
            Demand demand;
            updateCaps(demand, counts, tick);
            return demand.capped;
        };
        Counts counts{{501, 101, 71}};
        QCOMPARE(cappedAfter(counts, 64 + 26), (std::array{true, false, false}));
        QCOMPARE(cappedAfter(counts, 28), (std::array{false, false, true}));
        QCOMPARE(cappedAfter(counts, 30), (std::array{false, true, false}));
        for (const Cover remedy : {Kind::Stadium, Kind::Seaport, Kind::Airport})
            counts.buildings[rowOf(remedy)] = 1;
        for (const Tick tick : {26, 28, 30}) {
            QCOMPARE(cappedAfter(counts, tick), (std::array{false, false, false}));
            QCOMPARE(cappedAfter({{500, 100, 70}}, tick), (std::array{false, false, false}));
        }
    }

    void localScores() {
        QCOMPARE(homeScore(100, 20), -440);
        QCOMPARE(homeScore(10, 20), -3000);
        QCOMPARE(homeScore(250, 0), 3000);
        City city = loneZone("commercial", 1, 100);
        simulationOf(city).state.layers.distance.set({8, 8}, 21);
        QCOMPARE(scoreOf(simulationOf(city), buildingAt(city, kZone)), 100 + 64 - 40);
        runScript(city, "bulldoze 13 10");
        city.settle();
        QCOMPARE(scoreOf(simulationOf(city), buildingAt(city, kZone)), -500);
    }

    void industryChangesAtTheStatedOdds_data() {
        QTest::addColumn<int>("score");
        QTest::addColumn<double>("up");
        QTest::addColumn<double>("down");
        QTest::newRow("high") << 1500 << 7888.0 << 0.0;
        QTest::newRow("350") << 350 << 6738.0 << 0.0;
        QTest::newRow("even") << 0 << 6388.0 << 5765.0;
        QTest::newRow("-350") << -350 << 0.0 << 6737.0;
    }

    void industryChangesAtTheStatedOdds() {
        QFETCH(int, score);
        QFETCH(double, up);
        QFETCH(double, down);
        const City city = loneZone("industrial", 2, score);
        const Inspection::Odds odds = oddsOf(city, buildingAt(city, kZone), 0);
        COMPARE_NEAR(odds.grow * 8 * 65536, up, 0.01);
        COMPARE_NEAR(odds.decline * 8 * 65536, down, 0.01);
        const Outcomes seen(city);
        COMPARE_NEAR(seen.up, odds.grow, 0.15 * odds.grow);
        COMPARE_NEAR(seen.down, odds.decline, 0.15 * odds.decline);
    }

    void housesAreReviewedEveryTick() {
        City city = loneZone("residential", 3, 2000);
        simulationOf(city).state.layers.landValue.set(kZone, 250);
        COMPARE_NEAR(Outcomes(city).up, 11388.0 / 65536, 0.006);
    }

    void shopsWhoseTripsFailGrowLess() {
        City city = loneZone("commercial", 3, 1500);
        simulationOf(city).state.layers.landValue.set(kZone, 250);
        const double odds = 0.5 * (1500 - 64 + 6388) / 65536 / 8;
        COMPARE_NEAR(oddsOf(city, buildingAt(city, kZone), 0).grow, odds, 1e-9);
        COMPARE_NEAR(Outcomes(city).up, odds, 0.15 * odds);
    }

    void aZoneWithoutARoadDropsWhenItSendsATrip() {
        City homes = loneZone("residential", 24, 2000);
        simulationOf(homes).state.layers.landValue.set(kZone, 250);
        runScript(homes, "bulldoze 10 9\nroad 9 9");
        COMPARE_NEAR(Outcomes(homes).down, 24.0 / 36, 0.01);
        City works = loneZone("industrial", 2, 1500);
        runScript(works, "bulldoze 10 9");
        COMPARE_NEAR(Outcomes(works).down, 2.0 / 6, 0.01);
    }

    void ceilings() {
        const auto ceiling = [](Cover kind, int level, FineLayer Layers::*layer, int value) {
            City city = flatCity();
            Layers& layers = simulationOf(city).state.layers;
            (layers.*layer).set({}, static_cast<std::uint8_t>(value));
            return ceilingOf(layers, {0, 0, kind, static_cast<std::uint8_t>(level)});
        };
        QCOMPARE(ceiling(Kind::Residential, 2, &Layers::pollution, 128), Ceiling::None);
        QCOMPARE(ceiling(Kind::Residential, 2, &Layers::pollution, 129), Ceiling::Pollution);
        QCOMPARE(ceiling(Kind::Residential, 8, &Layers::density, 64), Ceiling::Density);
        QCOMPARE(ceiling(Kind::Residential, 8, &Layers::density, 65), Ceiling::None);
        QCOMPARE(ceiling(Kind::Commercial, 2, &Layers::landValue, 63), Ceiling::LandValue);
        QCOMPARE(ceiling(Kind::Commercial, 2, &Layers::landValue, 64), Ceiling::None);
        QCOMPARE(ceiling(Kind::Industrial, 4, &Layers::pollution, 0), Ceiling::TopLevel);
    }

    void homesClimbThroughEveryLevel() {
        City city = loneZone("residential", 0, 2000);
        Layers& layers = simulationOf(city).state.layers;
        layers.landValue.set(kZone, 149);
        layers.density.set(kZone, 100);
        std::set<int> levels;
        for (int tick = 0; tick < 3000; ++tick) {
            visitBuildings(city, simulationOf(city));
            levels.insert(city.map[kZone].level());
        }
        levels.erase(0);
        QCOMPARE(levels, (std::set{1, 2, 3, 4, 5, 6, 7, 8, 16, 24, 32, 40}));
        QCOMPARE(city.map[kZone].wealth(), 2);
        QCOMPARE(layers.growth[kZone], 8 * 4 + 4 * 32);
        QCOMPARE(city.simulation().population(), 800);
        fadeGrowth(layers.growth);
        QCOMPARE(layers.growth[kZone], 159);
    }

    void emptyLotsBecomeHospitalsThenChurchesAndGoAgain() {
        City city = loneZone("residential", 0, 2000);
        simulationOf(city).state.layers.landValue.set(kZone, 250);
        simulationOf(city).state.demand.amenitiesWanted = 1;
        COMPARE_NEAR(Outcomes(city).kinds[Kind::Hospital], 11388.0 / 65536 / 4, 0.004);
        city.write({{{30, 30}, {}, Cell::building(Ground::Grass, Kind::Hospital, {1, 1})}});
        COMPARE_NEAR(Outcomes(city).kinds[Kind::Church], 11388.0 / 65536 / 4, 0.004);

        while (city.map[kZone].cover != Kind::Church) {
            setLevel(city, kZone, 0);
            visitBuildings(city, simulationOf(city));
        }
        QCOMPARE(countCells(city.map, Kind::Church), 9);
        COMPARE_NEAR(Outcomes(city, 1000).kinds[Kind::Residential], 0, 0);
        simulationOf(city).state.demand.amenitiesWanted = 0;
        COMPARE_NEAR(Outcomes(city).kinds[Kind::Residential], 1.0 / 21, 0.004);
    }

    void damagedBuildingsMend() {
        City city = loneZone("industrial", 1, 1500);
        setCover(city, {10, 12}, Cover::Radiation);
        COMPARE_NEAR(Outcomes(city, 2000).up, 0, 0);
        setCover(city, {10, 12}, Cover::Rubble);
        setCover(city, {16, 13}, Cover::None);
        setCover(city, {15, 13}, Cover::Rubble);
        city.advance(8);
        QCOMPARE(countCells(city.map, Kind::Nuclear), 15);
        city.advance(400);
        QCOMPARE(countCells(city.map, Kind::Industrial), 9);
        setCover(city, kZone, Cover::Fire);
        QCOMPARE(countCells(city.map, Cover::Rubble), 9);
    }

    void theDoorIsTheFirstRoadClockwise() {
        City city = flatCity("residential 10 10\nroad 9 10\nrail 11 13");
        const auto door = [&] { return simulationOf(city).index.roads.posOf(buildingAt(city, kZone).door); };
        QCOMPARE(door(), (CellPos{11, 13}));
        runScript(city, "road 12 9");
        QCOMPARE(door(), (CellPos{12, 9}));
    }

    void tripsEndAtTheirOwnDestinations() {
        const auto success = [](const QByteArray& from, const QByteArray& to, int level = 0) {
            City city = flatCity(from + " 10 10\nroad 13 11 19 11\n" + to + " 20 10");
            setLevel(city, {21, 11}, level);
            return walk(city);
        };
        QCOMPARE(success("residential", "commercial"), 1);
        QCOMPARE(success("residential", "police"), 1);
        QCOMPARE(success("residential", "residential", 1), 0);
        QCOMPARE(success("commercial", "industrial"), 1);
        QCOMPARE(success("commercial", "residential"), 0);
        QCOMPARE(success("commercial", "residential", 1), 1);
        QCOMPARE(success("commercial", "coal"), 0);
        QCOMPARE(success("industrial", "commercial"), 0);
        QCOMPARE(success("industrial", "residential", 16), 1);
    }

    void aTripTakesThirtySteps() {
        QCOMPARE(walk(flatCity("residential 10 10\nroad 13 11 43 11\ncommercial 44 10")), 1);
        QCOMPARE(walk(flatCity("residential 10 10\nroad 13 11 44 11\ncommercial 45 10")), 0);
    }

    void aTripTurnsClockwiseAndFailsAtADeadEnd() {
        // At the fork only a draw of south leads south: north, west and east all turn to east.
        const City city = flatCity("residential 10 10\nroad 13 11 18 11\nroad 16 11 16 19\ncommercial 15 20");
        COMPARE_NEAR(walk(city), 0.25, 0.025);
        QCOMPARE(outlookOfTrips(simulationOf(city).index.roads, buildingAt(city, kZone)).success, 0.25);
    }

    void eachCrossingCarriesBothItsNetworks() {
        const auto both = {std::pair("road", "wire"), {"rail", "wire"}, {"road", "rail"}, {"rail", "road"}};
        for (const auto& [way, other] : both) {
            const City eastWest = flatCity("residential 10 10\ncommercial 20 10\n" + QByteArray(way) +
                                           " 13 11 19 11\n" + other + " 16 11");
            const City northSouth = flatCity("residential 10 10\ncommercial 10 20\n" + QByteArray(way) +
                                             " 11 13 11 19\n" + other + " 11 16");
            QVERIFY(eastWest.map[(CellPos{16, 11})].isCrossing() &&
                    northSouth.map[(CellPos{11, 16})].isCrossing());
            QCOMPARE(walk(eastWest), 1);
            QCOMPARE(walk(northSouth), 1);
        }
        for (const QByteArray way : {"road", "rail"}) {
            const City city =
                flatCity("residential 10 10\ncoal 20 10\ncommercial 10 20\n" + way + " 16 0 16 16\n" + way +
                         " 0 16 16 16\nwire 13 11 19 11\nwire 11 13 11 19");
            QCOMPARE(simulationOf(city).index.power.shareReached(simulationOf(city).index.buildings), 1);
        }
    }

    void everySecondRoadCellGetsTraffic() {
        FineLayer traffic(MapSize{64, 64});
        traffic.set({17, 11}, 200);
        walk(flatCity(
                 "residential 10 10\nroad 13 11 18 11\nrail 19 11 20 11\nroad 21 11 22 11\ncommercial 23 10"),
             &traffic);
        QCOMPARE(std::vector<int>(traffic.row(5) + 6, traffic.row(5) + 12),
                 (std::vector{0, 50, 240, 0, 50, 0}));
        fadeTraffic(traffic);
        QCOMPARE(std::vector<int>(traffic.row(5) + 6, traffic.row(5) + 9), (std::vector{0, 26, 206}));

        FineLayer afterFailure(MapSize{64, 64});
        walk(flatCity("residential 10 10\nroad 13 11 22 11"), &afterFailure);
        QVERIFY(afterFailure == FineLayer(MapSize{64, 64}));
    }
};

QTEST_GUILESS_MAIN(ZonesTest)
#include "zones_test.moc"
