// How the window shows time going back, being set, and stopping by itself.

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/script/commands.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/look_back.h"
#include "tests/ui/support/map_gestures.h"
#include "tests/ui/support/patience.h"
#include "ui/charts/scrubber.h"
#include "ui/document/time_machine.h"
#include "ui/panels/feed.h"

#include <QLabel>
#include <QSignalSpy>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

struct Clocked : WindowFixture {
    using WindowFixture::WindowFixture;

    ui::TimeMachine& machine() { return document().timeMachine(); }

    QString years() {
        waitUntilIdle();
        QStringList labels;
        for (const auto& notch : find<ui::charts::Scrubber>(u"timeline"_s)->years())
            labels += notch.label;
        return labels.join(u' ');
    }

    /// Presses a speed's key, and returns the reason that is shown once the clock has stopped.
    QString runUntilPaused(Qt::Key speed = Qt::Key_5) {
        press(speed);
        if (!QTest::qWaitFor([this] { return !document().isBusy(); }, kPatience))
            return {};
        const auto* reason = find<QLabel>(u"pauseReason"_s);
        return reason->isVisible() ? reason->text() : QString();
    }
};

City withEarthquakeAt(Tick tick) {
    City city = firstTown();
    city.scenario.emplace().events = {{tick, &rowOf(classic::Disaster::Earthquake)}};
    return city;
}

} // namespace

class TimeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void everySpeedStopsForADisaster() {
        Clocked holm(firstTown());
        for (const Qt::Key speed : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            holm.document().open(withEarthquakeAt(1));
            QCOMPARE(holm.runUntilPaused(speed), u"Paused in Jan 1900 for a disaster at 60, 50.");
            QCOMPARE(holm.city().tick, 1);
        }
        const QSignalSpy jumps(&holm.view(), &ui::ViewState::jumpRequested);
        holm.click(u"showPausePlace"_s);
        QVERIFY(jumps.size() == 1 && jumps.first().first().value<CellPos>() == (CellPos{60, 50}));
        holm.press(Qt::Key_1);
        QVERIFY(holm.document().isRunning() && !holm.find(u"pauseCard"_s)->isVisible());
    }

    void theFifthSpeedStopsForWhatThePlayerAsks() {
        const City railCity = io::loadCity(sourceFile(u"tests/data/rail-city.holm"_s)).city;
        Clocked holm(railCity);
        QVERIFY(holm.runUntilPaused().contains(u"disaster"));
        QVERIFY(holm.city().year() < 2000 && holm.city().simulation().population() > 40'000);

        holm.trigger(u"pauseForDisaster"_s);
        QVERIFY(holm.runUntilPaused().contains(u"fallen"));
        QVERIFY(holm.city().simulation().population() > 10'000);

        holm.trigger(u"pauseForCollapse"_s);
        holm.document().open(firstTown(5));
        holm.document().run(Command("funds") << 0);
        holm.document().run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 0));
        QCOMPARE(holm.runUntilPaused(), u"Paused in Jan 1906: the treasury is empty.");

        Clocked next(railCity, WindowFixture::Settings::Kept);
        QCOMPARE(next.document().pausesOn() &
                     (TickEvent::Disaster | TickEvent::Collapse | TickEvent::MoneyShort),
                 TickEvents(TickEvent::MoneyShort));
    }

    void aPausedEarthquakeLiesOnTheGrid() {
        Clocked holm(withEarthquakeAt(1));
        QVERIFY(!holm.runUntilPaused(Qt::Key_2).isEmpty());
        ui::MapView& map = MapGestures(holm).map();
        map.setView(32, {0, 0});
        const QRect corner(map.pointOf({0, 0}) - QPoint(24, 24), QSize(48, 48));
        QVERIFY(map.sceneTime() > 0);
        const City quaking = holm.city();
        City calm = quaking;
        classic::simulationOf(calm).state.disasters.shocks.clear();
        const auto pictureOf = [&](const City& city) {
            holm.document().open(city);
            map.setView(32, {0, 0});
            return map.grab(corner).toImage();
        };
        // The first pictures after a zoom are rough.
        QTRY_VERIFY_WITH_TIMEOUT(pictureOf(quaking) == pictureOf(calm), kPatience);
    }

    void settingsAndEditModeAreStepsOfUndo() {
        Clocked holm(firstTown(2));
        holm.play(5);
        const QString before = stateHash(holm.city());
        MapGestures mouse(holm);
        mouse.pick(u"park"_s);
        mouse.click({10, 10});
        holm.click(u"show-budget"_s);
        QWidget* tax = holm.find(u"tax"_s);
        const auto along = [&](int tenths) { return QPoint(tax->width() * tenths / 10, tax->height() / 2); };
        QTest::mousePress(tax, Qt::LeftButton, {}, along(5));
        for (const int tenths : {6, 7, 8}) {
            holm.play(2);
            QTest::mouseMove(tax, along(tenths));
        }
        QTest::mouseRelease(tax, Qt::LeftButton, {}, along(8));
        QVERIFY(parameterValue(holm.city(), "tax") > 14);
        QTest::keyClick(tax, Qt::Key_Left);
        holm.trigger(u"randomDisasters"_s);
        holm.trigger(u"disaster-tornado"_s);
        holm.trigger(u"editMode"_s);

        for (const char* step :
             {"Enter Edit Mode", "Tornado", "Random Disasters", "Tax rate", "Tax rate", "Park"}) {
            QCOMPARE(holm.action(u"undo"_s)->text(), u"Undo: "_s + QLatin1StringView(step));
            holm.click(u"undo"_s);
            QVERIFY(!holm.action(u"editMode"_s)->isChecked() && !holm.action(u"use-rock"_s)->isVisible());
        }
        QCOMPARE(stateHash(holm.city()), before);
        QVERIFY(holm.toasts().contains(u"Undo went back to Feb 1902."));

        // The timeline has no trace of them.
        City straight = holm.city();
        straight.advance(7);
        holm.play(20);
        QVERIFY(lookBack(holm.document(), 3) && holm.machine().timeline().branches().empty());
        QCOMPARE(stateHash(holm.city()), stateHash(straight));
    }

    void theTimelineAndTheAdviceFollowTheDate() {
        Clocked holm;
        holm.document().edit({}, Command("year") << 1950);
        holm.showDock(u"advice"_s);
        holm.waitUntilIdle();
        const auto* advice = static_cast<ui::Feed*>(holm.find(u"adviceList"_s));
        QCOMPARE(advice->entries().front().detail, u"Jan 1950");
        holm.play(47);
        QCOMPARE(holm.years(), u"1950");
        holm.trigger(u"editMode"_s);
        QCOMPARE(holm.years(), u"1950");
        holm.document().edit({}, Command("year") << 1980);
        QCOMPARE(holm.years(), u"1980");
        QVERIFY(lookBack(holm.document(), 3));
        QCOMPARE(holm.years(), QString::number(holm.city().year()));
    }
};

QTEST_MAIN(TimeTest)
#include "time_test.moc"
