#include "core/base/text.h"
#include "core/rules/town/hall_of_fame.h"
#include "core/rules/town/keys.h"
#include "core/script/commands.h"
#include "tests/support/tools.h"
#include "tests/ui/support/look_back.h"
#include "tests/ui/support/map_gestures.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/russian_keys.h"
#include "ui/charts/chart_widget.h"
#include "ui/town/hinter.h"

#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;

namespace {

/// The original's own hint: one plant, one industry, one shop and two homes.
constexpr std::string_view kOpening = "eqiqcqrqrq";

struct Game : WindowFixture {
    Game() { trigger(u"newTownGame"_s); }

    const town::TownSimulation& rules() { return town::simulationOf(city()); }
    /// In full, where the strip has had to shorten it.
    QString text(const QString& name) const {
        const auto* label = find<QLabel>(name);
        return label->text().endsWith(u'…') ? label->toolTip() : label->text();
    }

    void type(std::string_view keys) {
        for (const char key : keys)
            press(static_cast<Qt::Key>(Qt::Key_A + (key - 'a')));
    }
    void playToTheEnd() {
        play(town::kGameTicks);
        QTRY_VERIFY_WITH_TIMEOUT(window().findChild<QDialog*>(u"townResultDialog"_s), kPatience);
        QTRY_VERIFY_WITH_TIMEOUT(hall()->topLevelItemCount() > 0, kPatience);
    }
    QTreeWidget* hall() const { return find<QTreeWidget>(u"hallOfFame"_s); }
    /// So that replacing the city asks no question.
    void forgetChanges() { document().markSaved(document().revision()); }
};

QStringList columnOf(const QTreeWidget& table, int column) {
    QStringList texts;
    for (int row = 0; row < table.topLevelItemCount(); ++row)
        texts += table.topLevelItem(row)->text(column);
    return texts;
}

} // namespace

class TownWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void theOriginalsHintGrowsAndPaysTax() {
        Game game;
        QVERIFY(game.find(u"townStrip"_s)->isVisible());
        QVERIFY(!game.document().isRunning());
        game.type(kOpening);
        QVERIFY(game.document().isRunning());
        game.document().setSpeed(ui::Speed::Faster);
        QTRY_VERIFY_WITH_TIMEOUT(game.city().funds > 4 && game.city().tick > 10, kPatience);
        QVERIFY(game.rules().mix() == (town::Mix{{2, 1, 1, 1}}));
        QVERIFY(game.city().simulation().population() > 20'000);
        QTRY_COMPARE_WITH_TIMEOUT(game.text(u"townGrowth"_s), u"+2,719", kPatience);
        QTRY_VERIFY_WITH_TIMEOUT(game.text(u"townTax"_s) != u"$0M", kPatience);

        QVERIFY(lookBack(game.document(), 0));
        game.document().timeMachine().goToPresent();
        game.playToTheEnd();
        // As recorded on the Spectrum.
        QCOMPARE(game.text(u"townScore"_s), u"Score: 270.34");
        QCOMPARE(game.city().funds, 183);
        QTRY_VERIFY_WITH_TIMEOUT(game.text(u"townComparison"_s).contains(u"3.4%"), kPatience);
        QVERIFY(game.find<ui::ChartWidget>(u"townResultChart"_s)->isVisible());
        QCOMPARE(columnOf(*game.hall(), 3).join(u' '), u"9,686.52 7,947.92 2,980.00 503.00 270.34");

        auto* name = game.find<QLineEdit>(u"townPlayerName"_s);
        name->selectAll();
        QTest::keyClicks(name, u"Ada"_s);
        QTRY_COMPARE_WITH_TIMEOUT(columnOf(*game.hall(), 0).last(), u"Ada", kPatience);
        QSettings settings;
        QCOMPARE(town::HallOfFame(settings).table({}).back().name, u"Ada");

        game.click(u"townGoOn"_s);
        QTRY_VERIFY_WITH_TIMEOUT(game.city().tick > town::kGameTicks, kPatience);
        QTRY_VERIFY_WITH_TIMEOUT(game.find(u"tool-bulldoze"_s)->isVisible(), kPatience);
    }

    void noKeyIsLostOrRepeatedAtTopSpeed() {
        Game game;
        game.document().run(Command("free-town"));
        game.document().setSpeed(ui::Speed::Fastest);
        for (int step = 0; step < 36; ++step) {
            game.press(std::array{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up,
                                  Qt::Key_Right}[step % 6]);
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY_WITH_TIMEOUT(game.rules().state.orders.empty(), kPatience);
        QVERIFY(game.rules().state.cursor == (CellPos{3, 3}));
    }

    void theKeysWorkOnARussianLayout() {
        Game game;
        for (const char key : kOpening)
            pressInRussian(game.find(u"map"_s), key);
        game.document().setRunning(false);
        game.play(std::ssize(kOpening));
        QVERIFY(game.rules().mix() == (town::Mix{{2, 1, 1, 1}}));
    }

    void theStripSaysThatOrdersWaitForTax() {
        Game game;
        game.type("eqiqcqrqrqcqiqr");
        game.document().setRunning(false);
        QTRY_VERIFY_WITH_TIMEOUT(game.text(u"townDetail"_s).contains(u"waiting for tax"), kPatience);
        game.play(200);
        QVERIFY(game.rules().mix() == (town::Mix{{3, 2, 2, 1}}));
    }

    void aHeldKeyDoesNotPileUp() {
        Game game;
        for (int repeat = 0; repeat < 20; ++repeat) {
            QKeyEvent held(QEvent::KeyPress, Qt::Key_O, {}, u"o"_s, repeat > 0);
            QCoreApplication::sendEvent(game.find(u"map"_s), &held);
        }
        QCOMPARE(game.rules().state.orders.size(), 1U);
    }

    void theKeysAreTheToolsAgainInClassic() {
        WindowFixture classic;
        QVERIFY(!classic.find(u"townStrip"_s)->isVisible());
        classic.press(Qt::Key_R);
        QVERIFY(classic.find<QAbstractButton>(u"tool-residential"_s)->isChecked());
    }

    void aDragQueuesGhostsAndIsOneUndo() {
        Game game;
        MapGestures mouse(game);
        mouse.pick(u"residential"_s);
        mouse.drag({2, 2}, {4, 2});
        QCOMPARE(game.rules().mix().buildings(), 0);
        QVERIFY(mouse.map().shownMap().cellOrSea({4, 2}).cover == town::coverOf(town::kHome));
        QTRY_VERIFY_WITH_TIMEOUT(game.find(u"townStartClock"_s)->isVisible(), kPatience);
        game.play(2);
        QCOMPARE(game.rules().mix().buildings(), 2);
        game.trigger(u"undo"_s);
        game.play(2);
        QCOMPARE(game.rules().mix().buildings(), 0);
        QCOMPARE(game.city().funds, 20);
    }

    void aidsKeepAGameOutOfTheHallOfFame_data() {
        QTest::addColumn<QString>("aid");
        for (const char* aid : {"undo", "rewind", "hint", "edit"})
            QTest::newRow(aid) << QString::fromLatin1(aid);
    }

    void aidsKeepAGameOutOfTheHallOfFame() {
        QFETCH(QString, aid);
        Game game;
        game.type(kOpening);
        game.type("c");
        game.play(20);
        if (aid == u"undo") {
            game.trigger(u"undo"_s);
        } else if (aid == u"rewind") {
            QVERIFY(lookBack(game.document(), 0));
        } else if (aid == u"hint") {
            game.trigger(u"townHint"_s);
        } else {
            game.document().run(commands::setMode(Mode::Edit));
            game.document().run(commands::setMode(Mode::Play));
        }
        game.playToTheEnd();
        QCOMPARE(game.hall()->topLevelItemCount(), 4);
        QVERIFY(game.text(u"townNoFame"_s).contains(aid));
    }

    void theHintFollowsThePlayer() {
        Game game;
        game.click(u"townHintButton"_s);
        QTRY_VERIFY_WITH_TIMEOUT(
            game.text(u"townDetail"_s).contains(u"by keyboard from here leads to 7,947,9"), kPatience);
        QVERIFY(game.text(u"townHeadline"_s).startsWith(u"Build now"));
        game.type("eqe");
        QVERIFY(!game.document().isRunning());
        QTRY_VERIFY_WITH_TIMEOUT(game.text(u"townDetail"_s).contains(u"best play") &&
                                     !game.text(u"townDetail"_s).contains(u"7,947,9"),
                                 kPatience);
    }

    void aHintIsNeverForAnotherPosition() {
        Game game;
        game.play(50);
        game.click(u"townHintButton"_s);
        const auto* hinter = game.window().findChild<ui::Hinter*>();
        QTRY_VERIFY_WITH_TIMEOUT(hinter->plan(), kPatience);
        bool hadPlanOnArrival = true;
        connect(&game.document(), &ui::Document::travelled, hinter,
                [&] { hadPlanOnArrival = hinter->plan(); });
        QVERIFY(lookBack(game.document(), 0));
        QVERIFY(!hadPlanOnArrival);
        QTRY_VERIFY_WITH_TIMEOUT(hinter->plan(), kPatience);
        QCOMPARE(hinter->plan()->start, game.city().tick);
    }

    void theHintStopsTheClockWhenABuildingIsDue() {
        Game game;
        const town::Solution best = town::solve(game.city(), town::Input::Mouse);
        game.document().open(town::bestGameAtItsStart(best));
        game.play(30);
        City stopped = game.city();
        town::simulationOf(stopped).state.demonstration.clear();
        game.document().open(stopped);
        game.trigger(u"townHint"_s);
        QTRY_VERIFY_WITH_TIMEOUT(game.text(u"townHeadline"_s).startsWith(u"Wait"), kPatience);
        game.document().setSpeed(ui::Speed::Fastest);
        game.click(u"townStartClock"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!game.document().isBusy(), kPatience);
        QTRY_VERIFY_WITH_TIMEOUT(game.text(u"townHeadline"_s).startsWith(u"Build now"), kPatience);
        QCOMPARE(town::solve(game.city(), town::Input::Mouse).score, best.score);

        const Tick due = game.city().tick;
        game.type("qa");
        QTRY_COMPARE_WITH_TIMEOUT(game.city().tick, due + 2, kPatience);
        game.waitUntilIdle();
        QCOMPARE(game.city().tick, due + 2);
    }

    void watchingPlaysTheOptimum_data() {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("score");
        QTest::newRow("keyboard") << u"townWatchKeyboard"_s << u"7,947.92"_s;
        QTest::newRow("mouse") << u"townWatchMouse"_s << u"9,686.52"_s;
        QTest::newRow("from here") << u"townPlayOn"_s << u"7,947.92"_s;
    }

    void watchingPlaysTheOptimum() {
        QFETCH(QString, way);
        QFETCH(QString, score);
        Game game;
        game.trigger(way);
        QTRY_VERIFY_WITH_TIMEOUT(game.document().isRunning(), kPatience);
        game.document().setSpeed(ui::Speed::Fastest);
        QTRY_VERIFY_WITH_TIMEOUT(game.text(u"townHeadline"_s).contains(score), kPatience);
        QSettings settings;
        QCOMPARE(town::HallOfFame(settings).table({}).size(), 2U);
    }

    void aLostGameOffersARestart() {
        Game game;
        game.type("eqeqeqe");
        game.play(8);
        QTRY_VERIFY_WITH_TIMEOUT(game.text(u"townHeadline"_s).contains(u"cannot be won"), kPatience);
        game.forgetChanges();
        game.click(u"townRestartButton"_s);
        QCOMPARE(game.city().tick, 0);
        QCOMPARE(game.city().funds, 20);
        QTRY_VERIFY_WITH_TIMEOUT(!game.find(u"townRestartButton"_s)->isVisible(), kPatience);
    }
};

QTEST_MAIN(TownWindowTest)
#include "town_window_test.moc"
