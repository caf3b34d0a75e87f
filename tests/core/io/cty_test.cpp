#include "core/base/text.h"
#include "core/edit/repeat.h"
#include "core/io/cty/cty.h"
#include "core/io/cty/cty_body.h"
#include "core/io/cty/cty_tiles.h"
#include "core/map/invariants.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/script.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace holm;
using namespace holm::test;
using namespace holm::io::cty;

namespace {

QByteArray haight() {
    return contentsOf(classicDataFile(u"cities/haight.cty"_s));
}

QByteArray headerNamed(const QByteArray& name) {
    QByteArray header(128, '\0');
    header[1] = static_cast<char>(name.size());
    return header.replace(2, name.size(), name).replace(65, 8, "CITYMCRP").replace(85, 2, "\x69\xf0");
}

QString refusalOf(const QByteArray& file) {
    return failureOf([&] { io::decodeCity(file, u"some.cty"_s); });
}

Body emptyBody() {
    return readBody(exportCity(classic::newCity(Map(kMapSize)), false).bytes);
}

void putBuilding(Body& body, CellPos anchor, int anchorTile, int side = 3) {
    int tile = anchorTile - side - 1;
    for (const CellPos pos : CellRect::square(anchor - CellPos{1, 1}, side))
        body.cells[pos] = static_cast<std::uint16_t>(tile++ | kConducts | (pos == anchor ? kAnchor : 0));
}

City cityFrom(const QByteArray& script, MapSize size = kMapSize) {
    City city = classic::newCity(Map(size));
    runScript(city, "mode edit\n" + script);
    return city;
}

} // namespace

class CtyTest : public QObject {
    Q_OBJECT

private slots:
    void everyRealFileOpensRunsAndComesBack_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(classicDataFile(u"cities"_s)).entryInfoList({u"*.cty"_s}) +
                                    QDir(classicDataFile(u"res"_s)).entryInfoList({u"snro.*"_s});
        QCOMPARE(files.size(), 32);
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }
    void everyRealFileOpensRunsAndComesBack() {
        QFETCH(QString, path);
        City city = io::loadCity(path).city;
        QCOMPARE(firstFault(city.map), QString());
        const QByteArray exported = exportCity(city, false).bytes;
        const City again = importCity(exported).city;
        QVERIFY(again.map == city.map);
        QCOMPARE(stateHash(again), stateHash(city));
        QCOMPARE(exportCity(again, false).bytes, exported);

        const int year = city.year();
        city.advance(30 * classic::kTicksPerYear);
        QCOMPARE(city.year(), year + 30);
        QCOMPARE(firstFault(city.map), QString());
        const io::EncodedCity grown = exportCity(city, true);
        const int lostHouses = grown.notes.filter(u"house"_s).value(0).section(u' ', 0, 0).toInt();
        QCOMPARE(importCity(grown.bytes).city.simulation().population() +
                     classic::kPeoplePerUnit * lostHouses,
                 city.simulation().population());
    }

    void takesTheDateFundsAndHistory() {
        const City city = io::decodeCity(haight(), u"/a/Хейт.v2.CTY"_s).city;
        QCOMPARE(city.name, u"Хейт.v2"_s);
        QCOMPARE(city.tick, 4839);
        QCOMPARE(city.funds, 1'000'000);
        QCOMPARE(city.history.back().tick, 4836);
        QCOMPARE(city.history.back()[classicIndex(u"residents_people")], 744 * 160);
        QCOMPARE(city.history[0].tick, 48);
        QVERIFY(!city.history.back().knows(classicIndex(u"funds_dollars")));
    }

    void junkInTheHistoryIsLeftOut() {
        const History kobe = io::loadCity(classicDataFile(u"cities/kobe.cty"_s)).city.history;
        // The first 48 of the file's 120 years are blank.
        QCOMPARE(kobe.size(), 120U + 110 - 48);
        QCOMPARE(kobe.back()[classicIndex(u"cash_flow")], 860);
        for (const History& history : {kobe, importCity(haight()).city.history})
            for (std::size_t row = 0; row < history.size(); ++row)
                QVERIFY(!(history[row][classicIndex(u"cash_flow")] <= -2560));

        Body body = emptyBody();
        body.setPair(kTime, 16);
        const std::array<std::array<std::int16_t, 3>, 4> months{
            {{5, 40, 255}, {0, 0, 128}, {5, 4588, 100}, {-7, 0, 100}}};
        for (int age = 0; const auto& [residents, crime, cashFlow] : months) {
            body.history[kResidents][age] = residents;
            body.history[kCrime][age] = crime;
            body.history[kCashFlow][age++] = cashFlow;
        }
        const City city = importCity(writeBody(body)).city;
        for (const History& history :
             {city.history, importCity(exportCity(city, false).bytes).city.history}) {
            QCOMPARE(history.size(), 2U);
            QCOMPARE(history[0][classicIndex(u"cash_flow")], 0);
            QCOMPARE(history[1][classicIndex(u"crime")], 40);
            QVERIFY(!history[1].knows(classicIndex(u"cash_flow")));
        }
    }

    void everyWrapperHoldsTheSameCity() {
        const QString hash = stateHash(importCity(haight()).city);
        const QByteArray headed = headerNamed("ASHBURY.CTY\0junk"_qba) + haight();
        for (const QByteArray& file :
             {headed, headed + QByteArray(16, '\x1a'), haight() + QByteArray(24'000, '\x7f')})
            QCOMPARE(stateHash(importCity(file).city), hash);
        QCOMPARE(io::decodeCity(headed, u"other.cty"_s).city.name, u"ASHBURY"_s);

        for (const MapSize size : {MapSize{240, 200}, MapSize{360, 300}}) {
            QByteArray file = haight().first(3120) + QByteArray(2 * size.area(), '\0');
            file[3120 + 2 * (size.height * 200 + 150) + 1] = 37;
            const City city = importCity(file).city;
            QCOMPARE(city.map.size(), size);
            QCOMPARE((city.map[{200, 150}].ground), Ground::Forest);
        }
    }

    void foreignFilesAreNamed() {
        VERIFY_CONTAINS(refusalOf("FORM....SCDH"), u"2000");
        VERIFY_CONTAINS(refusalOf(headerNamed("x") + "FORM"), u"2000");
        VERIFY_CONTAINS(refusalOf("\x1f\x8b\x08 and so on"), u"gzip");
        VERIFY_CONTAINS(refusalOf(QByteArray(30'720, '\0')), numberText(30'720));
        VERIFY_CONTAINS(refusalOf(haight().chopped(1)), numberText(27'119));
        VERIFY_CONTAINS(refusalOf(haight() + QByteArray(128, '\0')), u"header");
        VERIFY_CONTAINS(refusalOf(QByteArray("Twelve words").repeated(2260)), u"does not hold a map");
    }

    void junkSettingsAreMendedAndListed() {
        Body body = emptyBody();
        QCOMPARE(importCity(writeBody(body)).notes, QStringList());
        body.settings[kTax] = 20154;
        body.settings[kScore] = -3;
        body.settings[kDifficulty] = 9;
        body.settings[kValves] = 30'000;
        body.setPair(kTime, 505'415'646);
        body.setPair(kFunds, -5);
        body.setPair(kFireShare, 3);
        const io::LoadedCity loaded = importCity(writeBody(body));
        const classic::State& state = classic::simulationOf(loaded.city).state;
        QCOMPARE(parameterValue(loaded.city, "tax"), 7);
        QCOMPARE(parameterValue(loaded.city, "fire_funding"), 100);
        QCOMPARE(state.evaluation.score, 500);
        QCOMPARE(state.demand.valves[0], 2000);
        QCOMPARE(loaded.city.tick, 0);
        QCOMPARE(loaded.city.funds, 0);
        QCOMPARE(loaded.notes.size(), 6);
        VERIFY_CONTAINS(loaded.notes.join(u' '), u"Tax: the file says 20154, so Holm took 7.");
    }

    void damagedMapsAreMended() {
        Body body = emptyBody();
        putBuilding(body, {5, 5}, 265 + 9 * (4 * 2 + 3));
        putBuilding(body, {7, 5}, 436 + 9 * (5 * 3 + 1));
        putBuilding(body, {20, 5}, 244);
        body.cells[{19, 4}] = body.cells[{21, 6}] = 255;
        body.cells[{20, 4}] = 66;
        putBuilding(body, {30, 5}, 1000);
        body.cells[{40, 5}] = 300 | kConducts;
        body.cells[{41, 5}] = 265;
        body.cells[{42, 5}] = 827;
        for (int y = 10; const int tile : {948, 2, 95, 4, 2})
            body.cells[{50, y++}] = static_cast<std::uint16_t>(tile);
        body.cells[{51, 10}] = 949;

        const io::LoadedCity loaded = importCity(writeBody(body));
        const auto at = [&](int x, int y) { return loaded.city.map[{x, y}]; };
        QCOMPARE(std::pair(at(5, 5).level(), at(5, 5).wealth()), std::pair(40, 2));
        QCOMPARE(std::pair(at(7, 5).level(), at(7, 5).wealth()), std::pair(2, 3));
        QCOMPARE(at(6, 5).cover, classic::Kind::Commercial);
        QCOMPARE(std::pair(at(20, 5).level(), at(20, 5).wealth()), std::pair(2, 2));
        QVERIFY(at(20, 4).has(Network::Road));
        QCOMPARE(at(29, 4).cover, classic::Kind::Church);
        QVERIFY(at(40, 5).has(Network::Wire));
        QCOMPARE(at(41, 5).cover, Cover::Rubble);
        QCOMPARE(at(42, 5), Cell{});
        for (int y = 10; y < 15; ++y)
            QCOMPARE(at(50, y), Cell::network(Ground::Water, Network::Road, Axis::NorthSouth));
        QCOMPARE(at(51, 10), Cell{Ground::Water});
        QCOMPARE(loaded.notes.size(), 5);
    }

    void exportWritesTheTilesAndFlagsThatOthersTrust() {
        const City city =
            cityFrom("water 10 0 12 30\nroad 5 5 20 9\nrail 7 2 7 8\nwire 15 2 15 8\ncoal 14 9\n"
                     "forest 30 30 32 32\nname Port é");
        const QByteArray file = exportCity(city, true).bytes;
        QCOMPARE(file.first(128), headerNamed("Port \x8e"));
        const Body body = readBody(file);
        const auto at = [&](int x, int y) { return int{body.cells[{x, y}]}; };
        QCOMPARE(at(5, 5), 0x3000 | 66);
        QCOMPARE(at(20, 5), 0x3000 | 70);
        QCOMPARE(at(11, 5), 0x1000 | 64);
        QCOMPARE(at(7, 5), 0x3000 | 238);
        QCOMPARE(at(15, 5), 0xf000 | 77);
        QCOMPARE(at(14, 9), 0xe000 | 745);
        QCOMPARE(at(15, 10), 0xe400 | 750);
        QCOMPARE(at(10, 20), 0x1000 | 17);
        QCOMPARE(at(11, 20), 2);
        QCOMPARE(at(30, 30), 0x3000 | 28);
        QCOMPARE(at(31, 31), 0x3000 | 37);
    }

    void exportTellsWhatItCannotHold() {
        const io::EncodedCity encoded =
            exportCity(cityFrom("sand 0 0\nrock 1 0\nmarsh 2 0\nfunds 9000000000", {20, 20}), false);
        QCOMPARE(encoded.notes.size(), 4);
        const City city = importCity(encoded.bytes).city;
        QCOMPARE(city.funds, 2'147'483'647);
        for (int x = 49; const Ground ground : {Ground::Water, Ground::Grass, Ground::Forest, Ground::Forest})
            QCOMPARE((city.map[{x++, 40}].ground), ground);
        VERIFY_CONTAINS(failureOf([] { exportCity(cityFrom("", {121, 20}), false); }), u"121 × 20");
        VERIFY_CONTAINS(failureOf([] { exportCity(town::newOriginalGame(), false); }), u"Classic rules");
    }

    void exportKeepsOrListsTheRest() {
        const auto notesOf = [](const QByteArray& script, bool withHeader = false) {
            return exportCity(cityFrom(script), withHeader, u"port"_s).notes.join(u' ');
        };
        QCOMPARE(notesOf("name port"), QString());
        QCOMPARE(notesOf("name Zürich – Œuvre", true), QString());
        VERIFY_CONTAINS(notesOf("name Harbour"), u"name became “port”");
        VERIFY_CONTAINS(notesOf("name 上海", true), u"name became “Holm”");
        VERIFY_CONTAINS(notesOf("name " + QByteArray(64, 'x'), true), u"name became “xxx");
        VERIFY_CONTAINS(notesOf("disasters off"), u"disasters will be on");
        VERIFY_CONTAINS(notesOf("disaster tornado"), u"tornado");
        VERIFY_CONTAINS(notesOf("mode play\nwait 4"), u"history");

        QCOMPARE(importCity(headerNamed("Z\x9frich \xd0 \xceuvre") + haight()).city.name,
                 u"Zürich – Œuvre"_s);
        const Body body = readBody(exportCity(importCity(haight()).city, false).bytes);
        QVERIFY(body.settings[11] > 0);
        QCOMPARE(body.settings[10], body.settings[kAverageCrime]);
        QCOMPARE(body.settings[11], body.settings[kAveragePollution]);
    }

    void repeatingFillsALargerMap() {
        const City city = importCity(haight()).city;
        QCOMPARE(repeatedCity(city, {240, 300}).simulation().population(),
                 6 * city.simulation().population());
        const City cut = repeatedCity(city, {173, 151});
        QCOMPARE(firstFault(cut.map), QString());
        QVERIFY(cut.simulation().population() > city.simulation().population());
        VERIFY_CONTAINS(failureOf([&] { repeatedCity(city, {2, 2}); }), u"in cells");
    }
};

QTEST_GUILESS_MAIN(CtyTest)
#include "cty_test.moc"
