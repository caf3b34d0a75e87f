// For each cause of stagnation: build it, ask the inspector, do as it says, and see the zone grow.

#include "core/base/text.h"
#include "core/rules/classic/simulation.h"
#include "core/script/script.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <numeric>

using namespace holm;
using namespace holm::classic;
using namespace holm::test;

namespace {

constexpr CellPos kZone{31, 31};

Inspection inspect(const City& city) {
    return city.simulation().inspect(city, kZone + CellPos{1, 1});
}

/// Plays on. `isDemandHeld` keeps the valves open, so that only the cause in question holds the zone back.
int highestLevelWithin(City& city, int years, bool isDemandHeld) {
    int highest = 0;
    for (int tick = 0; tick < years * kTicksPerYear; ++tick) {
        if (isDemandHeld)
            simulationOf(city).state.demand.valves = Demand::kLimits;
        city.advance();
        highest = std::max(highest, city.map[kZone].level());
    }
    return highest;
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void theRemedyWorks_data() {
        QTest::addColumn<QByteArray>("situation");
        QTest::addColumn<int>("trouble");
        QTest::addColumn<QString>("advice");
        QTest::addColumn<QByteArray>("remedy");
        QTest::addColumn<int>("stuckAt");
        const auto row = [](const char* name, const QByteArray& situation, Trouble trouble,
                            const char* advice, const QByteArray& remedy, int stuckAt) {
            QTest::newRow(name) << situation << static_cast<int>(trouble) << QString::fromLatin1(advice)
                                << remedy << stuckAt;
        };
        row("no plant", "industrial 30 30\nroad 30 29", Trouble::NoPower, "Build a plant", "coal 33 30", 0);
        row("no capacity", "industrial 30 30\nroad 30 29\ncoal 0 0\nresidential 0 4 59 18\nwire 31 19 31 29",
            Trouble::NoCapacity, "another plant", "coal 4 0", 0);
        row("no road", "industrial 30 30\nnuclear 33 30\nroad 29 29", Trouble::NoRoad, "road or rail",
            "road 30 29", 2);
        row("pollution",
            "residential 30 30\nroad 30 29\nnuclear 30 33\ncoal 33 29\ncoal 26 29\ncoal 30 25\ncoal 26 "
            "33\ncoal 34 33",
            Trouble::Polluted, "coal plants away",
            "bulldoze 26 29\nbulldoze 33 29\nbulldoze 30 25\nbulldoze 26 33\nbulldoze 34 33", 0);
        row("cheap land", "residential 30 30\nroad 30 29\nnuclear 33 30\npolice 90 80 119 99",
            Trouble::CheapLand, "parks", "park 22 22 40 40", 0);
        row("cheap land for shops",
            "commercial 30 30\nroad 29 30 29 33\nindustrial 26 31\nnuclear 33 30\npolice 90 80 119 99",
            Trouble::CheapLand, "parks", "park 22 22 40 40", 1);
        row("too few neighbours", "residential 30 30\nroad 20 29 40 29\nnuclear 30 33\nwire 31 29",
            Trouble::Sparse, "beside it", "residential 27 30\nresidential 33 30\nresidential 27 26 35 28", 8);
    }

    void theRemedyWorks() {
        QFETCH(QByteArray, situation);
        QFETCH(int, trouble);
        QFETCH(QString, advice);
        QFETCH(QByteArray, remedy);
        QFETCH(int, stuckAt);
        City city = flatCity(situation, {120, 100});
        highestLevelWithin(city, 10, true);
        QVERIFY(highestLevelWithin(city, 10, true) <= stuckAt);
        QCOMPARE(static_cast<int>(inspect(city).trouble), trouble);
        VERIFY_CONTAINS(inspect(city).remedy, advice);
        const auto troubles = city.simulation().troubles(city, 1000);
        QCOMPARE(std::ranges::count(troubles, kZone, &TroubledBuilding::anchor), 1);

        runScript(city, remedy);
        QVERIFY(highestLevelWithin(city, 20, true) > stuckAt);
    }

    void aBrokenLineIsShownWhereItIsBroken() {
        City city = flatCity(
            "industrial 30 30\nroad 30 29\ncoal 4 4\nwire 8 5 20 31\nwire 20 31 29 31\nbulldoze 20 14 20 15");
        QCOMPARE(highestLevelWithin(city, 5, true), 0);
        const Inspection inspection = inspect(city);
        QCOMPARE(inspection.trouble, Trouble::NoPower);
        QCOMPARE(inspection.highlights, (std::vector<CellPos>{{20, 14}, {20, 15}}));
        VERIFY_CONTAINS(inspection.verdict, u"20, 14");
        QCOMPARE(city.simulation().unserved(city, city.map.bounds()).size(), 1);
        runScript(city, "wire 20 14 20 15");
        QVERIFY(highestLevelWithin(city, 10, true) > 0);
        QVERIFY(city.simulation().unserved(city, city.map.bounds()).empty());
    }

    void failingTripsShowTheRoadsThatTheyReach() {
        City city = flatCity(
            "commercial 30 30\nnuclear 33 30\nroad 29 31 25 31\nindustrial 19 30\npark 28 33 36 38\nwait 40");
        setLevel(city, kZone, 4);
        simulationOf(city).state.demand.valves = Demand::kLimits;
        const Inspection before = inspect(city);
        QCOMPARE(before.trouble, Trouble::TripsFail);
        QCOMPARE(before.highlights, (std::vector<CellPos>{{25, 31}, {26, 31}, {27, 31}, {28, 31}, {29, 31}}));
        runScript(city, "road 25 31 22 31");
        QCOMPARE(inspect(city).trouble, Trouble::None);
        COMPARE_NEAR(inspect(city).odds->grow / before.odds->grow, 3, 0.01);
        QCOMPARE(highestLevelWithin(city, 10, true), 5);
    }

    void aHighTaxKillsDemand() {
        City city = flatCity("industrial 30 30\nroad 30 29\ncoal 33 30\ntax 20");
        simulationOf(city).state.demand.valves[kIndustrial] = -1000;
        QCOMPARE(highestLevelWithin(city, 10, false), 0);
        QCOMPARE(inspect(city).trouble, Trouble::NoDemand);
        VERIFY_CONTAINS(inspect(city).remedy, u"Lower the tax");
        runScript(city, "tax 7");
        QVERIFY(highestLevelWithin(city, 10, false) > 0);
    }

    void aCapNamesTheBuildingThatLiftsIt() {
        City city = classicCity(u"cities/haight.cty"_s);
        for (const CellPos pos : city.map.bounds())
            if (city.map[pos].cover == Kind::Seaport)
                runScript(city, u"bulldoze %1 %2"_s.arg(pos.x).arg(pos.y).toLatin1());
        city.advance(10 * kTicksPerYear);
        const auto troubles = city.simulation().troubles(city, 10'000);
        const auto capped = std::ranges::find(troubles, Trouble::DemandCapped, &TroubledBuilding::trouble);
        QVERIFY(capped != troubles.end());
        VERIFY_CONTAINS(city.simulation().inspect(city, capped->anchor).remedy, u"Seaport");
        const std::int64_t industry = simulationOf(city).index.counts.census.industry;
        runScript(city, "mode edit\ngrass 0 0 3 3\nseaport 0 0\nmode play\nwait 720");
        QVERIFY(simulationOf(city).index.counts.census.industry > industry * 5 / 4);
        QCOMPARE(city.map[capped->anchor].level(), 4);
    }

    void aHazardOnTheLotStopsAllChange() {
        City city = flatCity("industrial 30 30\nroad 30 29\ncoal 33 30");
        setCover(city, {30, 32}, Cover::Radiation);
        QCOMPARE(highestLevelWithin(city, 4, true), 0);
        QCOMPARE(inspect(city).trouble, Trouble::Hazard);
        QCOMPARE(inspect(city).odds->grow, 0);
        setCover(city, {30, 32}, Cover::None);
        QVERIFY(highestLevelWithin(city, 10, true) > 0);
    }

    void everyCellHasAnAnswerWhoseTermsAddUp() {
        City city = classicCity(u"cities/kowloon.cty"_s);
        city.advance(100);
        for (const CellPos pos : city.map.bounds()) {
            const Inspection inspection = city.simulation().inspect(city, pos);
            QVERIFY(!inspection.title.isEmpty());
            QVERIFY(!city.map[pos].isBuilding() || !inspection.verdict.isEmpty());
            QCOMPARE(inspection.remedy.isEmpty(), inspection.trouble == Trouble::None);
            for (const Inspection::Sum& sum : inspection.sums)
                QCOMPARE(std::accumulate(
                             sum.terms.begin(), sum.terms.end(), 0,
                             [](int total, const Inspection::Term& term) { return total + term.value; }),
                         sum.total);
        }
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
