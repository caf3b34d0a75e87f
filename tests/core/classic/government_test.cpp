// The budget, the evaluation and the advice, each with worked numbers.

#include "core/model/parameters.h"
#include "core/rules/classic/advice.h"
#include "core/rules/classic/budget.h"
#include "core/rules/classic/evaluation.h"
#include "core/rules/classic/smoothing.h"
#include "core/script/script.h"
#include "tests/core/support/classic_cities.h"

#include <QTest>

#include <set>

using namespace holm;
using namespace holm::classic;
using namespace holm::test;

namespace {

using Amounts = std::array<Money, kServiceCount>;

/// R = 80, C = 2 and I = 3, so P = 15 and 2,400 people, all with power.
City smallTown(const QByteArray& more = {}) {
    City city = flatCity("residential 0 0 5 2\ncommercial 6 0\nindustrial 9 0\ncoal 12 0\n" + more);
    for (const auto& [x, level] : {std::pair(1, 40), {4, 40}, {7, 2}, {10, 3}})
        setLevel(city, {x, 1}, level);
    return city;
}

std::set<Topic> topicsOf(City city) {
    ClassicSimulation& sim = simulationOf(city);
    advise(sim, 0);
    std::set<Topic> topics;
    for (const Advice::Entry& entry : sim.state.advice.entries)
        topics.insert(entry.topic);
    return topics;
}

} // namespace

class GovernmentTest : public QObject {
    Q_OBJECT

private slots:
    void taxesAndRequests() {
        City city =
            smallTown("water 5 10 6 10\nroad 0 10 19 10\nrail 15 8 15 12\npolice 30 30 35 32\nfire 40 40");
        State& state = simulationOf(city).state;
        state.layers.averageLandValue = 100;
        state.layers.traffic.set({0, 10}, 192);
        state.layers.traffic.set({2, 10}, 191);
        // 15 * 100 / 120 = 12; and 19 roads + 4 * 2 bridges + 2 heavy + 2 * 5 rails = 39.
        QCOMPARE(estimateBudget(city).taxes, 117);
        QCOMPARE(estimateBudget(city).requested, (Amounts{27, 100, 200}));
        setParameter(city, "difficulty", static_cast<double>(Difficulty::Hard));
        QCOMPARE(estimateBudget(city).taxes, 67);
        QCOMPARE(estimateBudget(city).requested[kTransport], 46);
        city.funds = 1000;
        QCOMPARE(settleBudget(city), TickEvents(TickEvent::Budget));
        QCOMPARE(city.funds, 1000 + 67 - 346);
    }

    void anEmptyCityPaysNothing() {
        City city = flatCity("road 0 0 60 0\npolice 5 5");
        const Money funds = city.funds;
        city.advance(3 * kTicksPerYear);
        QCOMPARE(city.funds, funds);
        QCOMPARE(simulationOf(city).state.evaluation.score, 500);
    }

    void transportIsPaidFirstThenFireThenPolice() {
        const auto paid = [](Money funds) {
            return payServices(funds, 50, {100, 200, 400}, {100, 50, 100}).paid;
        };
        QCOMPARE(paid(1000), (Amounts{100, 100, 400}));
        QCOMPARE(paid(200), (Amounts{100, 100, 50}));
        QCOMPARE(paid(80), (Amounts{100, 30, 0}));
        QCOMPARE(paid(0), (Amounts{50, 0, 0}));
        QCOMPARE(payServices(0, 50, {100, 0, 0}, {100, 0, 0}).fundedShare(kTransport), 0.5);
        QCOMPARE(payServices(0, 50, {100, 0, 0}, {100, 0, 0}).fundedShare(kFireService), 1);
        QVERIFY(!payServices(0, 50, {100, 0, 0}, {50, 0, 0}).fellShort);
    }

    void runningOutOfMoneyStopsTheGameOnce() {
        City city = smallTown("police 30 30 44 32");
        city.funds = 0;
        QVERIFY(settleBudget(city).testFlag(TickEvent::MoneyShort));
        QVERIFY(!settleBudget(city).testFlag(TickEvent::MoneyShort));
        QCOMPARE(city.funds, 0);
    }

    void underfundedRoadsCrumble() {
        QByteArray script = "water 0 0 63 9\n";
        for (int x = 0; x < 64; x += 2)
            script += "road " + QByteArray::number(x) + " 63 " + QByteArray::number(x) + " 0\n";
        City city = flatCity(script + "wire 0 40 63 40");
        const int roads = simulationOf(city).index.counts.roads;
        QCOMPARE(roads, 2048);
        const auto wear = [&](Money paid) {
            for (int tick = 0; tick < 200; ++tick)
                crumble(city, {.requested = {32}, .paid = {paid}});
            return roads - simulationOf(city).index.counts.roads;
        };
        QCOMPARE(wear(30), 0);
        COMPARE_NEAR(wear(0), 2016 * (1 - std::pow(1 - 31.0 / 16384, 200)), 60);
        QVERIFY(simulationOf(city).index.counts.roadBridges < 320);
        QCOMPARE(countCells(city.map, Cover::Rubble),
                 roads - simulationOf(city).index.counts.roads -
                     (320 - simulationOf(city).index.counts.roadBridges));
        for (int x = 0; x < 64; x += 2)
            QVERIFY(city.map[(CellPos{x, 40})].isCrossing());
    }

    void theScoreStepByStep() {
        City city = smallTown("police 30 30");
        setCover(city, {50, 50}, Cover::Fire);
        ClassicSimulation& sim = simulationOf(city);
        State& state = sim.state;
        state.layers.averageCrime = 50;
        state.layers.averagePollution = 40;
        state.layers.averageLandValue = 100;
        state.demand = {.valves = {-1001, -1000, 0}, .capped = {false, false, true}};
        state.lastBudget = {.requested = {100, 100, 100}, .paid = {75, 0, 50}};
        state.evaluation.population = 1800;
        evaluate(sim, city.random);

        const Evaluation& evaluation = state.evaluation;
        QCOMPARE(evaluation.problems, (std::array{50, 40, 70, 70, 0, 255, 5}));
        // 490 / 3 = 163, so 372; 316; 308; 292; 262; 222; 277; 272; 265; five of six have power: 220.
        QCOMPARE(evaluation.factors, (std::array{-628, -56, -8, -16, -30, -40, 55, -5, -7, -45}));
        QCOMPARE(evaluation.score, (500 + 220) / 2);
        QCOMPARE(evaluation.scoreChange, -140);
        COMPARE_NEAR(evaluation.approval, 36, 15);
        const std::vector<Complaint> worst = worstProblems(evaluation);
        QCOMPARE(worst.size(), 4);
        QCOMPARE(worst[0].problem, kUnemploymentProblem);
        QCOMPARE(worst[0].share, 255.0 / 490);
        QCOMPARE(worst[3].problem, kCrimeProblem);
        QCOMPARE(assessedValue(sim), 4'000'000);

        state.evaluation.population = 3000;
        evaluate(sim, city.random);
        QCOMPARE(evaluation.factors[kGrowthFactor], 166 - 222);
    }

    void classes() {
        for (int cityClass = 0; const std::int64_t limit : {2000, 10'000, 50'000, 100'000, 500'000}) {
            QCOMPARE(cityClassOf(limit), cityClass);
            QCOMPARE(cityClassOf(limit + 1), ++cityClass);
        }
    }

    void adviceNamesWhatIsWrong() {
        QCOMPARE(topicsOf(flatCity()), std::set<Topic>{});
        QCOMPARE(topicsOf(firstTown()), std::set<Topic>{});
        QCOMPARE(topicsOf(flatCity("industrial 0 0 32 2")),
                 (std::set{Topic::MoreHomes, Topic::MoreShops, Topic::MoreRoads, Topic::NoPlant}));
        QCOMPARE(topicsOf(flatCity("residential 0 0 59 17\ncoal 0 18")),
                 (std::set{Topic::MoreShops, Topic::MoreIndustry, Topic::MoreRoads, Topic::MoreRails,
                           Topic::NoCapacity, Topic::Blackouts}));

        City city = firstTown();
        runScript(city, "bulldoze 35 31 37 36\ntax 13");
        ClassicSimulation& sim = simulationOf(city);
        sim.index.counts.census = {0, 0, 61};
        sim.state.demand.capped.fill(true);
        sim.state.layers.averagePollution = 61;
        sim.state.layers.averageCrime = sim.state.evaluation.problems[kCrimeProblem] = 101;
        sim.state.evaluation.problems[kTrafficProblem] = 61;
        sim.state.lastBudget = {.requested = {100, 100, 100}, .paid = {62, 69, 69}};
        QCOMPARE(topicsOf(city),
                 (std::set{Topic::NeedsStadium, Topic::NeedsAirport, Topic::NeedsSeaport, Topic::Pollution,
                           Topic::Crime, Topic::Traffic, Topic::NoFireStation, Topic::NoPoliceStation,
                           Topic::HighTax, Topic::TransportUnderfunded, Topic::FireUnderfunded,
                           Topic::PoliceUnderfunded, Topic::NewClass}));
    }

    void adviceHasAPlaceAndIsNotRepeated() {
        City city = flatCity("residential 10 10\ncommercial 13 10\nindustrial 16 10");
        city.advance(50 * kTicksPerYear);
        const std::vector<Notice> notices = city.simulation().notices(city);
        QCOMPARE(notices.size(), 1);
        QCOMPARE(notices[0].place, (CellPos{11, 11}));
        QCOMPARE(notices[0].overlay, classic::overlayOf("power"));
    }

    void anEmptyCityIsToldHowToBeginAndMendedAdviceGoes() {
        City city = flatCity("residential 10 10\ncommercial 13 10\nindustrial 16 10");
        QCOMPARE(city.simulation().notices(city).at(0).text, firstSteps().text);
        city.advance(kTicksPerYear);
        QCOMPARE(city.simulation().notices(city).at(0).overlay, classic::overlayOf("power"));
        runScript(city, "coal 19 10");
        city.advance(kTicksPerYear);
        QVERIFY(std::ranges::none_of(city.simulation().notices(city), [](const Notice& notice) {
            return notice.overlay == classic::overlayOf("power");
        }));
    }

    void adviceThatComesBackIsListedOnce() {
        City city = flatCity();
        runScript(city, "tax 20\nwait 48\ntax 7\nwait 528\ntax 20\nwait 48");
        QCOMPARE(simulationOf(city).state.advice.given, 2);
        QCOMPARE(city.simulation().notices(city).size(), 1);
        QCOMPARE(city.simulation().notices(city).at(0).serial, 2);
    }

    void aFullLargestMapOverflowsNothing() {
        Grid<Cell> cells({kLargestMapSide, kLargestMapSide});
        for (const CellPos pos : CellRect{0, 0, 2046, 2046}) {
            const Cell cell = Cell::building(Ground::Grass, Kind::Residential, {pos.x % 3, pos.y % 3});
            cells[pos] = cell.grownTo(cell.isAnchor() ? 40 : 0, 0);
        }
        City city = newCity(Map(cells));
        settleLayers(city);
        QCOMPARE(city.simulation().population(), 682.0 * 682 * 800);
        setParameter(city, "tax", 20);
        QCOMPARE(estimateBudget(city).taxes,
                 Money{682} * 682 * 5 * simulationOf(city).state.layers.averageLandValue / 120 * 28);
        // A town in the far corner has its centre there.
        int nearest = kFullByte;
        for (const CellPos pos : CellRect::square({1800, 1800}, 128))
            nearest = std::min<int>(nearest, simulationOf(city).state.layers.distance[pos]);
        QVERIFY(nearest <= 2);
        QVERIFY(simulationOf(city).state.layers.averageCrime > 200);
    }
};

QTEST_GUILESS_MAIN(GovernmentTest)
#include "government_test.moc"
