// A rule set that the rest of Holm has never heard of works in the window, in scripts and in files.

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/model/city.h"
#include "core/model/measures.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/new_game.h"
#include "core/rules/rule_sets.h"
#include "core/script/script.h"
#include "tests/support/scratch.h"
#include "tests/support/tiny_rules.h"
#include "tests/ui/support/answers.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/tools/player.h"
#include "ui/charts/chart_plot.h"

#include <QChart>
#include <QLineSeries>
#include <QTest>
#include <QtWidgets>

#include <optional>
#include <vector>

using namespace holm;
using namespace holm::test;

namespace {

City hamlet(const QByteArray& script = {}) {
    City city = newGames().back().start(Map(MapSize{32, 32}));
    runScript(city, script);
    return city;
}

double grainOf(const City& city) {
    return tinyRules().measures.front().value(city);
}

struct Villager : Player {
    using Player::Player;

    int huts() { return count(&Cell::isBuilding); }
    void step(int ticks) {
        for (; ticks > 0; --ticks)
            push(u"step"_s);
        waitUntilIdle();
    }
    QString label(const QString& name) const { return find<QLabel>(name)->text(); }

    /// Presses the dialog's default button, and waits until the window has the keyboard again.
    void accept() {
        QTest::mouseClick(control(u"accept"_s), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), kPatience);
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window(), kPatience));
        waitUntilIdle();
    }
    static void enter(const QString& field, const QString& text) {
        QTest::keySequence(control(field), QKeySequence::SelectAll);
        QTest::keyClicks(control(field), text);
    }
    static QWidget* control(const QString& name) {
        return QApplication::activeModalWidget()->findChild<QWidget*>(name);
    }

    /// What Qt Charts was given.
    QList<QPointF> plotted(const QString& name) const {
        for (QGraphicsItem* item : find<ui::charts::ChartPlot>(u"chart-plot"_s)->scene()->items())
            if (const auto* chart = qobject_cast<QChart*>(item->toGraphicsObject()))
                if (const auto* line = chart->findChild<QLineSeries*>(name))
                    return line->points();
        return {};
    }
};

} // namespace

class NewRuleSetTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ruleSets().push_back(&tinyRules()); }

    void newCityOffersItAndMakesIt() {
        Villager holm;
        holm.type(Qt::Key_N, Qt::ControlModifier);
        auto* games = holm.find<QComboBox>(u"rules"_s);
        QTest::keyClick(games, Qt::Key_End);
        QCOMPARE(games->currentText(), u"Hamlet"_s);
        holm.enter(u"harvest"_s, u"6"_s);
        holm.accept();

        QCOMPARE(&holm.city().rules(), &tinyRules());
        QCOMPARE(holm.city().funds, 500);
        QCOMPARE(parameterValue(holm.city(), "harvest"), 6);
        QVERIFY(holm.action(u"use-hut"_s)->isVisible() && holm.action(u"overlay-smoke"_s)->isVisible());
        QVERIFY(!holm.action(u"use-road"_s)->isVisible() && !holm.action(u"overlay-power"_s)->isVisible());

        // It has no water to paint a river with.
        holm.push(u"editMode"_s);
        QVERIFY(holm.city().mode == Mode::Edit && !holm.action(u"use-river"_s)->isVisible());
    }

    void itsToolsBuildAndClearAtItsPrices() {
        Villager holm(hamlet());
        holm.use(u"hut"_s, {10, 10}, {12, 11});
        QCOMPARE(holm.huts(), 6);
        QCOMPARE(holm.city().funds, 440);
        holm.use(u"bulldoze"_s, {10, 10}, {10, 11});
        QCOMPARE(holm.huts(), 4);
        QCOMPARE(holm.city().funds, 434);

        holm.type(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(holm.huts(), 6);
        holm.type(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stateHash(holm.city()), stateHash(hamlet()));
        holm.type(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(holm.huts(), 6);
    }

    void timeRuns() {
        Villager holm(hamlet("hut 10 10"));
        holm.push(u"pause"_s);
        QTRY_VERIFY_WITH_TIMEOUT(holm.city().year() > 800, kPatience);
        holm.push(u"pause"_s);
        holm.waitUntilIdle();
        QCOMPARE(grainOf(holm.city()), 2.0 * static_cast<double>(holm.city().tick));
    }

    void itsOverlayShowsWithALegend() {
        Villager holm(hamlet("hut 14 14 17 16"));
        holm.waitUntilIdle();
        const auto middle = [&] { return holm.map().grab().toImage().pixel(holm.map().rect().center()); };
        const QRgb plain = middle();
        holm.type(Qt::Key_F2);
        holm.moveTo({15, 15});
        holm.waitUntilIdle();
        QVERIFY(holm.find(u"legend"_s)->isVisible());
        QCOMPARE(holm.label(u"tintLegendTitle"_s), u"Smoke"_s);
        QCOMPARE(holm.label(u"tintLegendHigh"_s), u"Smoky"_s);
        QCOMPARE(holm.label(u"tintLegendValue"_s), u"255"_s);
        QTRY_VERIFY_WITH_TIMEOUT(middle() != plain, kPatience);
    }

    void itsMeasureIsChartedAndExported() {
        Villager holm(hamlet("hut 10 10 12 10"));
        holm.push(u"show-charts"_s);
        holm.step(8);
        // It has nothing for the other charts, so end on the first.
        auto* tabs = holm.find<QTabBar>(u"chartTabs"_s);
        for (int tab = tabs->count(); tab-- > 0;) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            holm.waitUntilIdle();
        }
        const QList<QPointF> line = holm.plotted(u"0/grain_sacks/past"_s);
        QVERIFY(!line.isEmpty());
        QCOMPARE(line.front(), QPointF(800, 0));
        QCOMPARE(line.back(), QPointF(802, 48));

        const Scratch scratch;
        Answers answers;
        answers.type(scratch / "chart.csv");
        holm.trigger(u"exportChart-csv"_s);
        QVERIFY(answers.areGiven());
        const QByteArrayList rows = contentsOf(scratch / "chart.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 10);
        QCOMPARE(rows.first(), "\uFEFFcity,year,kind,grain_sacks");
        QVERIFY2(rows.last().endsWith(",802.0000,recorded,48"), rows.last());
    }

    void cityDetailsSetsItsParameterAndKeepsToItsCalendar() {
        Villager holm(hamlet("mode edit\nhut 10 10"));
        holm.trigger(u"cityDetails"_s);
        holm.enter(u"harvest"_s, u"7"_s);
        holm.accept();
        QCOMPARE(holm.city().year(), 800);

        holm.trigger(u"cityDetails"_s);
        holm.enter(u"year"_s, u"850"_s);
        holm.accept();
        QCOMPARE(holm.city().year(), 850);

        holm.push(u"editMode"_s);
        holm.step(2);
        QCOMPARE(grainOf(holm.city()), 14);
    }

    void aScriptPlaysIt() {
        const City city = hamlet("set harvest 5\nhut 3 3 4 3\nwait 4\ndisaster mice\n");
        QCOMPARE(parameterValue(city, "harvest"), 5);
        const std::vector<Column> columns = columnsOf(city);
        QCOMPARE(columns.size(), 2U);
        QCOMPARE(columns.front().value, 801);
        QCOMPARE(columns.back().key, "grain");
        QCOMPARE(columns.back().value, 20);

        VERIFY_CONTAINS(failureOf([] { hamlet("set harvest 10"); }), u"harvest");
        VERIFY_CONTAINS(failureOf([] { hamlet("road 1 1"); }), u"This game has no “Road” tool.");
    }

    void itsGoalIsJudged() {
        Villager holm(hamlet("mode edit\ntitle Winter\ngoal grain above 7\ndeadline 1\nmode play\nhut 3 3"));
        holm.play(4);
        const std::optional<Scenario>& scenario = holm.city().scenario;
        QVERIFY(scenario && scenario->verdict == Scenario::Verdict::Won);
    }

    void aSavedCityComesBackWhole() {
        const Scratch scratch;
        Villager holm(hamlet("set harvest 5\nhut 3 3 4 3\nwait 4"));
        holm.trigger(u"disaster-mice"_s);
        QCOMPARE(grainOf(holm.city()), 20);
        Answers answers;
        answers.type(scratch / "hamlet.holm");
        holm.type(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!holm.document().isModified(), kPatience);
        QVERIFY(answers.areGiven());

        City loaded = io::loadCity(scratch / "hamlet.holm").city;
        QCOMPARE(stateHash(loaded), stateHash(holm.city()));
        loaded.advance();
        QCOMPARE(grainOf(loaded), 30);
    }

    void theTimelineRewindsIt() {
        Villager holm(hamlet());
        holm.use(u"hut"_s, {10, 10}, {11, 10});
        holm.step(2);
        holm.trigger(u"disaster-mice"_s);
        holm.step(3);
        const QString past = stateHash(holm.city());
        holm.use(u"hut"_s, {10, 12}, {11, 12});
        holm.step(4);
        const QString present = stateHash(holm.city());

        holm.push(u"rewindYear"_s);
        QTRY_VERIFY_WITH_TIMEOUT(holm.document().isLookingBack(), kPatience);
        QCOMPARE(stateHash(holm.city()), past);
        holm.waitUntilIdle();
        holm.push(u"backToPresent"_s);
        QCOMPARE(stateHash(holm.city()), present);
    }
};

QTEST_MAIN(NewRuleSetTest)
#include "new_rule_set_test.moc"
