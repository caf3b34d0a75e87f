// Prices and refusals of the Classic tools, and the values that they are built on.

#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/draft.h"
#include "core/edit/stroke.h"
#include "core/model/state_hash.h"
#include "core/script/commands.h"
#include "core/script/script.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"

#include <QTest>

#include <thread>

using namespace holm;
using namespace holm::test;

class ConstructionTest : public QObject {
    Q_OBJECT

private slots:
    void prices_data() {
        QTest::addColumn<QByteArray>("land");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("price");
        const auto row = [](const QByteArray& land, const QByteArray& line, int price) {
            QTest::newRow((line + " after " + land).simplified().data()) << land << line << price;
        };
        for (const auto& [tool, price] : {std::pair("residential", 100),
                                          {"commercial", 100},
                                          {"industrial", 100},
                                          {"road", 10},
                                          {"rail", 20},
                                          {"wire", 5},
                                          {"park", 10},
                                          {"fountain", 10},
                                          {"police", 500},
                                          {"fire", 500},
                                          {"coal", 3000},
                                          {"nuclear", 5000},
                                          {"seaport", 3000},
                                          {"stadium", 5000},
                                          {"airport", 10000},
                                          {"water", 25},
                                          {"forest", 3},
                                          {"bulldoze", 0}})
            row({}, tool + QByteArray(" 5 5"), price);
        row("forest 5 5 6 5\nmarsh 7 7\nsand 6 6", "residential 5 5", 103);
        row("water 5 0 6 9", "road 4 5 7 5", 120);
        row("water 5 0 6 9", "rail 4 5 7 5", 240);
        row("water 0 0 6 9", "wire 4 5 7 5", 80);
        row("road 0 5 9 5", "road 0 5 10 5", 10);
        row("road 0 5 9 5", "wire 0 5 10 5", 5);
        row("rock 9 6", "residential 5 5 13 7", 200);
        row("airport 5 5", "bulldoze 10 10", 36);
        row("police 5 5", "water 6 6", 34);
        row("water 0 0 9 9", "grass 7 5 9 5", 75);
        row("rock 5 5", "grass 5 5", 50);
    }

    void prices() {
        QFETCH(QByteArray, land);
        QFETCH(QByteArray, line);
        QFETCH(int, price);
        City city = flatCity("mode edit\n" + land + "\nmode play");
        QCOMPARE(city.funds, flatCity().funds);
        runScript(city, line);
        QCOMPARE(flatCity().funds - city.funds, price);
    }

    void aRefusalSaysWhyAndCostsNothing() {
        const City start = flatCity("mode edit\nwater 0 0 9 9\nrock 20 20\npark 22 22\nroad 30 30 35 "
                                    "35\nrail 32 30\nfunds 250\nmode play");
        for (const auto& [line, reason] : {std::pair("police 8 8", u"water"),
                                           {"road 20 20", u"rock"},
                                           {"road 22 22", u"Park"},
                                           {"residential 62 5", u"edge"},
                                           {"road 4 4", u"shore"},
                                           {"wire 35 30", u"cross"},
                                           {"wire 32 30", u"cross"},
                                           {"residential 40 40 48 42", u"costs"},
                                           {"grass 4 4", u"next to land"},
                                           {"rock 50 50", u"Edit mode"},
                                           {"plant 50 50", u"no "},
                                           {"coal 50 50 52 55", u"at least"}}) {
            City city = start;
            VERIFY_CONTAINS(failureOf([&, text = line] { runScript(city, text); }), QStringView(reason));
            QVERIFY(city.map == start.map && city.funds == start.funds);
        }
    }

    void bridgesAndCrossingsRunStraight() {
        const City city = flatCity(
            "water 5 0 7 9\nroad 3 2 9 2\nroad 3 3 9 3\nrail 3 6 6 8\nroad 20 5 20 9\nwire 20 7\nroad 21 7");
        QCOMPARE(city.map.links({6, 2}, Network::Road), kEast | kWest);
        QVERIFY2(!city.map[(CellPos{6, 6})].isBridge(), "no corner on water");
        QCOMPARE(city.map.links({20, 7}, Network::Road), kNorth | kSouth);
        QCOMPARE(city.map.links({21, 7}, Network::Road), 0);
    }

    void copiesOfAMapAreIndependentAndKnowTheirDifferences() {
        Random random = Random::seeded(1);
        const Map original({70, 37});
        Map copy = original;
        Grid<Cell> expected = original.cells();
        for (int i = 0; i < 100; ++i) {
            const CellPos pos{random.below(70), random.below(37)};
            copy.set(pos, expected[pos] = Cell{Ground::Rock});
        }
        QVERIFY(copy.cells() == expected && original == Map({70, 37}));
        Map patched = original;
        original.forEachDifference(copy, original.bounds().grown(5),
                                   [&](CellPos pos, Cell, Cell theirs) { patched.set(pos, theirs); });
        QVERIFY(patched == copy);
    }

    /// With plain threads, whose starts and ends ThreadSanitizer can see, unlike those of Qt's pool.
    void copiesOfACityRunAndAreReadOnManyThreads() {
        const auto play = [](City& city) {
            for (int slice = 0; slice < 40; ++slice) {
                std::thread reader([shown = city] { stateHash(shown); });
                city.advance(10);
                reader.join();
            }
        };
        City expected = firstTown();
        runScript(expected, "wait 100\ndisaster earthquake");
        std::vector<City> copies(3, expected);
        std::vector<std::thread> threads;
        threads.reserve(copies.size());
        for (City& copy : copies)
            threads.emplace_back(play, std::ref(copy));
        expected.advance(400);
        for (std::thread& thread : threads)
            thread.join();
        for (const City& copy : copies)
            QCOMPARE(stateHash(copy), stateHash(expected));
    }

    void aHistoryStaysBoundedAndKeepsBothItsEnds() {
        History history;
        const auto last = static_cast<Tick>(2 * History::kMostRecords);
        for (Tick tick = 0; tick <= last; ++tick)
            history.append(tick, 2)[1] = static_cast<double>(tick);
        QVERIFY(history.size() <= History::kMostRecords);
        QCOMPARE(history[0].tick, 0);
        for (std::size_t index = 0; index < history.size(); ++index)
            QVERIFY(!history[index].knows(0) &&
                    history[index][1] == static_cast<double>(history[index].tick));
        QCOMPARE(history[history.size() - 100'000].tick, last - 99'999);
    }
};

QTEST_GUILESS_MAIN(ConstructionTest)
#include "construction_test.moc"
