// The lines that say what the mouse does. game_as_script_test shows that they do the same.

#include "core/edit/clipboard.h"
#include "core/model/state_hash.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"
#include "core/script/edit_lines.h"
#include "core/script/script.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace holm;
using namespace holm::test;

class EditLinesTest : public QObject {
    Q_OBJECT

private slots:
    void aDragDoesMoreThanAPlainLine() {
        QCOMPARE(countCells(flatCity("residential 5 5 16 10").map, Cover::Network), 0);
        const City district = flatCity("drag residential 6 6 15 9 streets\ndrag coal 7 13");
        for (const classic::Building& building : classic::simulationOf(district).index.buildings.all())
            QVERIFY(!classic::isZone(building.kind) ||
                    (building.hasRoad() && classic::simulationOf(district).index.power.reaches(building)));
        QCOMPARE(countCells(district.map, classic::Kind::Residential), 8 * 9);

        const auto middleOf = [](const QByteArray& rail) {
            return flatCity("road 2 2 20 2\n" + rail).map[{10, 2}];
        };
        QVERIFY(middleOf("try rail 5 2 15 2").has(Network::Road));
        QCOMPARE(middleOf("drag rail 5 2 15 2"), Cell::network(Ground::Grass, Network::Rail));
        QVERIFY((flatCity("DRAG Road 2 2 9 9 Y-First").map[{2, 9}].has(Network::Road)));
    }

    void aWrongLineNamesItsCauseAndChangesNothing_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, const char* cause) {
            QTest::newRow(line) << QString::fromUtf8(cause);
        };
        row("drag", "has the form: drag TOOL");
        row("drag castle 1 1", "has the form");
        row("drag plant 1 1", "no “Power plant” tool");
        row("drag road 1 1 5 5 streets", "has the form");
        row("drag road 1 1 64 5", "from 0 to 63");
        row("brush forest 65 1 1", "from 1 to 64");
        row("brush lava 3 1 1", "has the form");
        row("brush forest 3 1 1 2", "has the form");
        row("brush forest 3 1 1 999999 2", "whole number");
        row("brush rock 3 1 1", "only available in Edit mode");
        row("fill water 1 1 scatter", "has the form");
        row("river 3 1 0 0 30 30", "Edit mode");
        row("resize 0 0 20 20 water", "Edit mode");
        row("mode edit\nresize 0 0 2049 20 water", "from 16 to 2048");
        row("paste 1 1 nonsense", "has the form");
        row("paste 1 1 iUhPTE0NChoCAAAA", "cut short");
        row("key r", "no command “key”");
    }

    void aWrongLineNamesItsCauseAndChangesNothing() {
        QFETCH(QString, cause);
        City city = flatCity();
        VERIFY_CONTAINS(failureOf([&] { runScript(city, QByteArray(QTest::currentDataTag())); }), cause);
        QCOMPARE(stateHash(city), stateHash(flatCity()));
    }

    void aMapAsAWordComesBackWithItsRules() {
        const City city = firstTown();
        City other = flatCity("mode edit");
        perform(other, commands::replaceMap(city.map));
        QVERIFY(other.map == city.map && hasTrueIndex(other));

        // Town's homes have the same key as Classic's, and are another thing.
        City town = town::newOriginalGame();
        town.mode = Mode::Edit;
        const Command paste = Command("paste 0 0") << wordOf(copyOf(city.map, {20, 20, 6, 3}));
        VERIFY_CONTAINS(failureOf([&] { perform(town, paste); }), u"cannot be built in this game");
        perform(town, commands::replaceMap(city.map));
        QVERIFY(town.map == Map(city.map.size()));
    }

    void anyNameSurvivesItsLine() {
        for (const QString& name :
             {u"#1"_s, u"“Q”"_s, u" a  b "_s, u"one\nfunds 5"_s, u"$\"x\""_s, QString()}) {
            City city = flatCity("name Before");
            perform(city, commands::setName(name));
            QCOMPARE(city.name, name);
        }
    }
};

QTEST_GUILESS_MAIN(EditLinesTest)
#include "edit_lines_test.moc"
