#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/draft.h"
#include "core/edit/stroke.h"
#include "core/io/city_file.h"
#include "core/model/state_hash.h"
#include "core/rules/town/hall_of_fame.h"
#include "core/rules/town/hint.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/orders.h"
#include "core/script/commands.h"
#include "core/script/script.h"
#include "tests/core/support/town_games.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"

#include <QDir>
#include <QLocale>
#include <QSettings>
#include <QTest>

using namespace holm;
using namespace holm::test;
using namespace holm::town;

namespace {

/// One plant, one industry, one shop and two homes.
constexpr std::string_view kOpening = "eqiqcqrqrq";

ChangeSet drag(const City& city, const Tool& tool, CellPos from, CellPos to) {
    Draft draft(city);
    useTool(draft, {&tool, from, to});
    return draft.changes();
}

ChangeSet build(City& city, const Tool& tool, CellPos from, CellPos to) {
    ChangeSet changes = drag(city, tool, from, to);
    applyChanges(city, changes);
    return changes;
}

City finished(City city) {
    city.advance(kGameTicks);
    return city;
}

City atoll() {
    Map map({9, 9}, Ground::Water);
    for (const CellPos pos : CellRect{3, 3, 3, 3})
        map.set(pos, Cell{Ground::Grass});
    map.set({5, 5}, Cell{Ground::Forest});
    return newFreeTown(map);
}

} // namespace

class TownSimulationTest : public QObject {
    Q_OBJECT

private:
    City reloaded(const City& city) const {
        io::saveCity(city, folder_ / "town.holm");
        return io::loadCity(folder_ / "town.holm").city;
    }

    Scratch folder_;

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void matchesEveryRecordedTick_data() {
        QTest::addColumn<QString>("stem");
        const QFileInfoList games = QDir(sourceFile(u"tests/data/town"_s)).entryInfoList({u"*.keys"_s});
        QVERIFY(games.size() >= 8);
        for (const QFileInfo& game : games)
            QTest::newRow(qPrintable(game.baseName())) << game.dir().filePath(game.baseName());
    }

    void matchesEveryRecordedTick() {
        QFETCH(QString, stem);
        const std::string keys = parseKeys(QString::fromUtf8(contentsOf(stem + u".keys"_s))).keys;
        const QByteArrayList rows = contentsOf(stem + u".csv"_s).trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), kGameTicks);
        City city = newOriginalGame();
        const TownSimulation& sim = simulationOf(city);
        for (Tick tick = 0; tick < kGameTicks; ++tick) {
            QVERIFY(city.canAdvance());
            playKey(city, keys.at(tick));
            const QByteArrayList row = rows[tick].trimmed().split(',');
            QCOMPARE(static_cast<int>(city.rules().yearAt(tick)), row[1].toInt());
            QCOMPARE(sim.state.cursor.x, row[2].toInt());
            QCOMPARE(sim.state.cursor.y, row[3].toInt());
            QCOMPARE(city.funds, row[4].toInt());
            QVERIFY(std::abs(thousandsOf(sim.state.population) - row[5].toDouble()) < 0.001);
            QVERIFY(std::abs(sim.mix().shownImbalance() - row[6].toDouble()) < 1e-6);
            QVERIFY(std::abs(sim.mix().shownSize() - row[7].toDouble()) < 1e-6);
        }
        QVERIFY(!city.canAdvance());
        QCOMPARE(city.year(), 2000);
        QCOMPARE(std::ssize(city.history), kGameTicks);
    }

    void taxHasExactThresholds() {
        QCOMPARE(taxOn(20 * kThousand), 0);
        QCOMPARE(taxOn(20 * kThousand + 1), 1);
        QCOMPARE(taxOn(100 * kThousand - 1), 1);
        QCOMPARE(taxOn(100 * kThousand), 2);
    }

    void readsKeysAsPeopleTypeThem() {
        QCOMPARE(parseKeys(u"E q\r\n\tI.\n"_s).keys, "eqi.");
        QVERIFY(parseKeys(u"eq"_s).note.isEmpty());
        QVERIFY(parseKeys(u"eqz1"_s).note.contains(u"position 3"));
        QVERIFY(failureOf([] { parseKeys(u"eq\ni?"_s); }).contains(u"“?” at position 4 (line 2, column 2)"));
        QVERIFY(failureOf([] { parseKeys(u"e\u0001"_s); }).contains(u"U+0001"));
        QVERIFY(failureOf([] { parseKeys(QString(1002, u'.')); }).contains(u"position 1002"));
    }

    void mouseBuildsWaitForATickEach() {
        City city = newOriginalGame();
        build(city, toolOf("residential"), {0, 0}, {2, 0});
        QCOMPARE(city.simulation().queued(city).size(), 3U);
        QCOMPARE(city.funds, 20);
        QVERIFY(drag(city, toolOf("plant"), {1, 0}, {1, 0}).refusal.contains(u"already taken"));
        for (int built = 1; built <= 3; ++built) {
            city.advance();
            QCOMPARE(simulationOf(city).mix().buildings(), built);
            QCOMPARE(city.funds, 20 - 2 * built);
        }
        QVERIFY(inputOf(city) == Input::Mouse);
    }

    void onlyQueuesWhatCanBePaidForInItsTurn() {
        City city = newOriginalGame();
        QVERIFY(drag(city, toolOf("plant"), {0, 0}, {4, 0}).refusal.contains(u"only 4"));
        build(city, toolOf("commercial"), {0, 0}, {6, 0});
        QVERIFY(drag(city, toolOf("residential"), {0, 1}, {0, 1}).refusal.contains(u"waiting orders use up"));
        city.advance(7);
        QCOMPARE(city.funds, -1);
        QVERIFY(drag(city, toolOf("residential"), {0, 1}, {0, 1}).refusal.contains(u"has no money"));

        // Tax that comes in while the queue is worked off counts.
        City taxed = newOriginalGame();
        taxed.funds = 1;
        taxed.tick = 1;
        simulationOf(taxed).state.population = 200 * kThousand;
        QVERIFY(!drag(taxed, toolOf("residential"), {0, 0}, {1, 0}).isRefused());

        // No tax comes after 2000.
        taxed.tick = kGameTicks - 5;
        QVERIFY(drag(taxed, toolOf("residential"), {0, 0}, {1, 0}).refusal.contains(u"only 1"));
    }

    void ordersWaitForTax() {
        City city = afterKeys(newOriginalGame(), kOpening);
        build(city, toolOf("commercial"), {0, 0}, {0, 0});
        build(city, toolOf("industrial"), {1, 0}, {1, 0});
        build(city, toolOf("residential"), {2, 0}, {2, 0});
        const Economy foreseen = outlookOf(city).economy;
        QCOMPARE(solve(city, Input::Mouse).start, foreseen.tick);
        city.advance(5);
        QCOMPARE(city.funds, -3);
        city = reloaded(city);
        while (city.funds <= 0) {
            QCOMPARE(city.simulation().queued(city).size(), 1U);
            city.advance();
        }
        city.advance();
        QVERIFY(simulationOf(city).mix() == (Mix{{3, 2, 2, 1}}));
        QVERIFY(simulationOf(city).economy(city) == foreseen);
    }

    void aRecordedKeyDoesNotWaitForTax() {
        const City city = finished(afterKeys(newOriginalGame(), "eqiqcqrqrqcqiqr"));
        QVERIFY(simulationOf(city).mix() == (Mix{{2, 2, 2, 1}}));
    }

    void anOrderIsDroppedOnceNoTaxCanCome() {
        City city = newOriginalGame();
        build(city, toolOf("plant"), {0, 0}, {0, 0});
        city.funds = 0;
        city.advance();
        QVERIFY(city.simulation().queued(city).empty() && simulationOf(city).mix() == Mix{});
    }

    void aFreeTownReclaimsAndDemolishes() {
        City city = atoll();
        QVERIFY(drag(city, toolOf("grass"), {0, 0}, {0, 0}).isRefused());
        build(city, toolOf("grass"), {0, 4}, {2, 4});
        city.advance();
        QVERIFY(city.map.cellOrSea({2, 4}).isBare() && city.map.cellOrSea({0, 4}).isWater());
        city.advance(2);
        QCOMPARE(city.funds, 17);
        build(city, toolOf("plant"), {0, 4}, {0, 4});
        build(city, toolOf("residential"), {5, 5}, {5, 5});
        city.advance(2);
        QCOMPARE(city.funds, 17 - 5 - 3);
        build(city, toolOf("bulldoze"), {0, 4}, {0, 4});
        city.advance();
        QCOMPARE(city.funds, 8);
        QVERIFY(simulationOf(city).mix() == (Mix{{1, 0, 0, 0}}));
        QCOMPARE(city.advance(2000), TickEvents());
        QCOMPARE(city.year(), 2100);
        QVERIFY(restarted(city).map.cellOrSea({5, 5}).isBare());

        const City original = afterKeys(newOriginalGame(), "e");
        QVERIFY(drag(original, toolOf("bulldoze"), kOriginalCursor, kOriginalCursor).isRefused());
    }

    void editModeIsFreeAndImmediate() {
        City city = newOriginalGame();
        city.mode = Mode::Edit;
        build(city, toolOf("plant"), {0, 0}, {9, 0});
        build(city, toolOf("rock"), {0, 0}, {0, 0});
        QCOMPARE(simulationOf(city).mix().counts[kPlant], 9);
        QCOMPARE(city.funds, 20);
        QVERIFY(!whyNotFamous(city).isEmpty());
        VERIFY_CONTAINS(failureOf([&] { runScript(city, "road 1 1"); }), u"no “Road” tool");
    }

    void saysWhenTheGameCannotBeWon() {
        const City city = afterKeys(newOriginalGame(), "eqeqeqe");
        QVERIFY(city.simulation().notices(city).back().text.contains(u"cannot be won"));
        QVERIFY(city.simulation().notices(city).back().tone == Notice::Tone::Alarm);
        QVERIFY(!simulationOf(city).economy(afterKeys(newOriginalGame(), "eqeqe")).isHopeless());
    }

    void makesBalanceVisible() {
        const City city = afterKeys(newOriginalGame(), kOpening);
        const Simulation& sim = city.simulation();
        QCOMPARE(sim.gauge()[kPlant].value, 30.0 / 89);
        QCOMPARE(sim.gauge()[kPlant].target, 0.25);
        const OverlayField balance = town::overlayOf("balance")->field(city, city.map.bounds());
        QVERIFY(balance.at({9, 9}) > OverlayField::kMiddle);
        QVERIFY(balance.at({9, 7}) < OverlayField::kMiddle && balance.at({9, 7}) > OverlayField::kClear);
        QCOMPARE(balance.at({0, 0}), OverlayField::kClear);
        QCOMPARE(sim.toolEffect(city, toolOf("commercial")), u"Growth a year: +2,719 → +4,044");
        QVERIFY(sim.inspect(city, {9, 9}).remedy.contains(u"shops"));
        QVERIFY(sim.unserved(city, city.map.bounds()).empty());

        const City dark = afterKeys(newOriginalGame(), "rqc");
        QCOMPARE(town::overlayOf("power")->field(dark, dark.map.bounds()).at({9, 8}), OverlayField::kDead);
        QCOMPARE(dark.simulation().unserved(dark, dark.map.bounds()).size(), 2U);
    }

    void randomPlayKeepsItsCountsAndSurvivesSaving() {
        Random random = Random::seeded(3);
        City city = atoll();
        city.funds = 400;
        for (int round = 0; round < 300; ++round) {
            const CellPos pos{random.below(8), random.below(9)};
            const ChangeSet changes = drag(city, anyTool(city, random), pos, pos + CellPos{1, 0});
            if (!changes.isRefused())
                applyChanges(city, changes);
            perform(city, keyCommand(kMoveKeys[random.below(4)]));
            const Economy foreseen = outlookOf(city).economy;
            City copy = round % 25 == 0 ? reloaded(city) : city;
            QCOMPARE(stateHash(copy), stateHash(city));
            copy.advance(foreseen.tick - city.tick);
            QVERIFY(simulationOf(copy).state.orders.empty());
            QVERIFY(simulationOf(copy).economy(copy) == foreseen);
            city.advance(random.below(4));
        }
        QVERIFY(simulationOf(city).mix().buildings() > 10);
    }

    void refusesAnImpossibleSave() {
        City city = newOriginalGame();
        simulationOf(city).state.orders.push_back(
            {{{1, 1}, Cell{Ground::Rock}, Cell{Ground::Grass, town::coverOf(town::kPlant)}}});
        QVERIFY(failureOf([&] { reloaded(city); }).contains(u"impossible"));
        city = newOriginalGame();
        city.map.set({1, 1}, Cell{Ground::Grass, Cover::Park});
        QVERIFY(failureOf([&] { reloaded(city); }).contains(u"1, 1"));
    }

    void aPlanAsAScriptScoresWhatItPromises() {
        City city = newCustomGame({5, 4}, 20, {});
        const Solution plan = solve(city, Input::Mouse);
        runScript(city, scriptOf(plan).toUtf8());
        QCOMPARE(city.tick, kGameTicks);
        QCOMPARE(populationOf(city), plan.score);
    }

    void followingTheHintsPlaysTheBestGame() {
        City city = newCustomGame({5, 4}, 20, {});
        const Population best = solve(city, Input::Mouse).score;
        while (city.canAdvance()) {
            const City solved = city;
            const Solution plan = solve(solved, Input::Mouse);
            for (; city.canAdvance() && ticksToSpare(plan, city) > 0; city.advance())
                QVERIFY(stillHolds(plan, solved, city));
            if (plan.builds.empty())
                break;
            QVERIFY(hintOf(plan, city).advice.startsWith(u"Build now"));
            build(city, ruleSet().tools[plan.builds[0].kind], plan.builds[0].pos, plan.builds[0].pos);
            QVERIFY(!stillHolds(plan, solved, city));
        }
        QCOMPARE(populationOf(city), best);
    }

    void theHallOfFameKeepsTheBestUntouchedGames() {
        QSettings settings(folder_ / "hall.ini", QSettings::IniFormat);
        HallOfFame hall(settings);
        const City opened = afterKeys(newOriginalGame(), kOpening);
        QVERIFY(!hall.enter(opened));
        for (const Command& aid :
             {town::aidCommand(Aid::Hint), Command("funds") << 99, Command("year") << 1950,
              Command("mode edit").then(holm::commands::replaceMap(opened.map)).then(Command("mode play"))}) {
            City aided = opened;
            perform(aided, aid);
            QVERIFY(!hall.enter(finished(reloaded(aided))));
        }
        const auto late = [](int ticks) {
            return finished(afterKeys(newOriginalGame(), std::string(ticks, kNoKey).append(kOpening)));
        };
        for (int ticks = HallOfFame::kPlaces; ticks > 0; --ticks)
            QVERIFY(hall.enter(late(ticks)));
        QVERIFY(!hall.enter(late(9)));
        hall.rename(hall.enter(finished(reloaded(opened))).value_or(Fame()), u"<b>Ada</b>"_s);

        const std::vector<Fame> table = HallOfFame(settings).table({});
        QCOMPARE(std::ssize(table), 2 + HallOfFame::kPlaces);
        QCOMPARE(table[0].name, u"Einar Saukas");
        QCOMPARE(table[1].score, 503 * kThousand);
        QCOMPARE(table[2].name, u"<b>Ada</b>");
        QCOMPARE(table.back().score, populationOf(late(HallOfFame::kPlaces - 1)));
    }
};

QTEST_GUILESS_MAIN(TownSimulationTest)
#include "town_rules_test.moc"
