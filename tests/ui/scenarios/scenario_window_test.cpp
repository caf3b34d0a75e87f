#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/scenarios/catalogue.h"
#include "core/script/commands.h"
#include "core/script/script.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/ui/support/map_gestures.h"
#include "tests/ui/support/patience.h"
#include "ui/scenarios/editor.h"
#include "ui/scenarios/originals_folder.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;
using classic::kTicksPerYear;

namespace {

City authored(const QByteArray& lines) {
    City city = classic::newCity(Map(MapSize{64, 64}));
    runScript(city, "disasters off\nmode edit\n" + lines + "\nmode play");
    return city;
}

City bundled(QStringView key) {
    return scenarios::startScenario(scenarios::findScenario(key).value());
}

QString textIn(const QWidget* parent, const char* label) {
    return parent->findChild<QLabel*>(QLatin1String(label))->text();
}

/// Runs `answer` once the dialog of this type has opened, from inside its event loop.
template <typename Dialog, typename Answer>
void whenAsked(WindowFixture& fixture, Answer answer) {
    auto* timer = new QTimer(&fixture.window());
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(dialog);
        }
    });
    timer->start(10);
}

} // namespace

class ScenarioWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void theChooserStartsAScenario() {
        WindowFixture fixture;
        QVERIFY(fixture.find(u"scenarioStrip"_s)->isHidden());
        QVERIFY(!ui::chooseOriginalsFolder(sourceFile(u"tests"_s)));
        QVERIFY(ui::chooseOriginalsFolder(classicDataFile({})));
        fixture.trigger(u"scenarios"_s);
        auto* list = fixture.find<QListWidget>(u"scenarioList"_s);
        QTRY_COMPARE_WITH_TIMEOUT(list->findItems(u"Detroit\n1972"_s, Qt::MatchExactly).size(), 1, kPatience);
        QTRY_COMPARE_WITH_TIMEOUT(list->findItems(u"Ironvale, 1972"_s, Qt::MatchContains).size(), 1,
                                  kPatience);

        QListWidgetItem* item = list->findItems(u"Ironvale"_s, Qt::MatchContains).first();
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
        QCOMPARE(textIn(&fixture.window(), "scenarioTitle"), u"Crime wave"_s);
        QVERIFY(textIn(&fixture.window(), "scenarioGoals").contains(u"Crime below 60"_s));
        QTest::keyClick(list, Qt::Key_Return);

        QCOMPARE(stateHash(fixture.city()), stateHash(bundled(u"crime")));
        fixture.waitUntilIdle();
        QVERIFY(fixture.find(u"scenarioStrip"_s)->isVisible());
        QCOMPARE(textIn(fixture.find(u"goal1"_s), "caption"), u"Crime below 60"_s);
        QVERIFY(textIn(&fixture.window(), "timeLeft").startsWith(u"10 year"_s));
        QVERIFY(fixture.toasts().last().startsWith(u"The clock is stopped."_s));
    }

    void aSavedScenarioIsLostAndTriedAgain() {
        City city = bundled(u"crime");
        const QString start = stateHash(city);
        city.advance(9 * kTicksPerYear);
        WindowFixture fixture(io::decodeCity(io::encodeCity(city, {}).bytes, {}).city);
        fixture.waitUntilIdle();
        QVERIFY(textIn(&fixture.window(), "timeLeft").startsWith(u"12 month"_s));
        QVERIFY(!fixture.find(u"verdict"_s)->isVisible());

        fixture.play(5 * kTicksPerYear);
        QCOMPARE(fixture.city().year(), 1982);
        QCOMPARE(textIn(&fixture.window(), "verdict"), u"Time is up, and you fell short."_s);
        fixture.document().markSaved(fixture.document().revision());
        fixture.click(u"tryAgain"_s);
        QCOMPARE(stateHash(fixture.city()), start);
        fixture.waitUntilIdle();
        QVERIFY(!fixture.find(u"verdict"_s)->isVisible());
    }

    void aWonScenarioIsPlayedOn() {
        WindowFixture fixture(
            authored("title <b>Rich</b>\nbriefing Do <i>nothing</i>.\ngoal funds above 5\ndeadline 1"));
        fixture.waitUntilIdle();
        auto* title = fixture.find<QLabel>(u"stripTitle"_s);
        QVERIFY(title->text() == u"<b>Rich</b>" && title->textFormat() == Qt::PlainText);
        auto* briefing = fixture.find<QPlainTextEdit>(u"stripBriefing"_s);
        QVERIFY(briefing->isVisible() && briefing->toPlainText() == u"Do <i>nothing</i>.");

        fixture.click(u"leaveScenario"_s);
        QVERIFY(!fixture.city().scenario && !title->isVisible());
        fixture.document().undo();
        fixture.play(kTicksPerYear);
        QCOMPARE(textIn(&fixture.window(), "verdict"), u"You have won!"_s);
        fixture.click(u"playOn"_s);
        QVERIFY(!title->isVisible() && fixture.document().isRunning());

        fixture.document().run(Command("funds") << 0);
        fixture.document().open(io::decodeCity(io::encodeCity(fixture.city(), {}).bytes, {}).city);
        QVERIFY(!title->isVisible());
        fixture.trigger(u"showVerdict"_s);
        fixture.waitUntilIdle();
        QVERIFY(title->isVisible());
        QCOMPARE(textIn(&fixture.window(), "verdict"), u"You have won!"_s);
        QCOMPARE(textIn(fixture.find(u"goal1"_s), "figure"), u"✓ $20,000"_s);
        QCOMPARE(textIn(&fixture.window(), "timeLeft"), u"As it stood in Jan 1901"_s);
    }

    void tryAgainNeverStartsAnotherScenario() {
        WindowFixture fixture(authored("goal funds above 5"));
        fixture.play(1);
        fixture.document().run(commands::setMode(Mode::Edit));
        fixture.document().run(Command("goal crime below 9\ndeadline 1\nmode play"));
        fixture.play(kTicksPerYear);
        QVERIFY(fixture.find(u"playOn"_s)->isVisible() && !fixture.find(u"tryAgain"_s)->isVisible());
    }

    void tallChartsLeaveTheStripWhole() {
        WindowFixture fixture(io::loadCity(sourceFile(u"tests/data/version-1/past-deadline.holm"_s)).city);
        QDockWidget* charts = fixture.showDock(u"charts"_s);
        fixture.waitUntilIdle();
        const QWidget* strip = fixture.find(u"scenarioStrip"_s);
        const QSize size = strip->size();
        fixture.window().resizeDocks({charts}, {fixture.window().height()}, Qt::Vertical);
        QTRY_VERIFY_WITH_TIMEOUT(charts->height() > fixture.window().height() / 2, kPatience);
        QCOMPARE(strip->size(), size);
    }

    void theGuideFollowsTheMouse() {
        WindowFixture fixture(bundled(scenarios::kFirstTown));
        MapGestures map(fixture);
        const auto step = [&] {
            fixture.waitUntilIdle();
            return textIn(&fixture.window(), "guideStep");
        };
        const auto draw = [&](CellPos from, CellPos to) {
            fixture.click(u"guideHelp"_s);
            map.drag(from, to);
        };
        QCOMPARE(step(), u"Zone for homes"_s);
        draw({20, 21}, {29, 21});
        QCOMPARE(step(), u"Zone for homes"_s);
        QCOMPARE(textIn(&fixture.window(), "guideCount"), u"4/8"_s);
        draw({20, 25}, {29, 25});
        QCOMPARE(step(), u"Zone for shops"_s);
        fixture.document().undo();
        QCOMPARE(step(), u"Zone for homes"_s);
        fixture.document().redo();
        QCOMPARE(step(), u"Zone for shops"_s);
        draw({32, 21}, {35, 21});
        QCOMPARE(step(), u"Zone for industry"_s);
        draw({38, 21}, {47, 21});
        QCOMPARE(step(), u"Build a power plant"_s);
        draw({45, 17}, {45, 17});
        QCOMPARE(step(), u"Power every zone"_s);

        QSignalSpy jumps(&fixture.view(), &ui::ViewState::jumpRequested);
        fixture.click(u"guideShow"_s);
        QCOMPARE(jumps.size(), 1);
        QVERIFY(jumps.first().first().value<CellPos>() == (CellPos{20, 25}));
        draw({26, 23}, {26, 23});
        QCOMPARE(step(), u"Let time run"_s);
        fixture.click(u"guideHelp"_s);
        QVERIFY(fixture.document().isRunning());
    }

    void aCityIsSavedAsAScenario() {
        WindowFixture fixture;
        fixture.trigger(u"saveAsScenario"_s);
        QVERIFY(fixture.toasts().last().contains(u"Edit mode"_s));
        fixture.document().run(commands::setMode(Mode::Edit));
        fixture.document().run(commands::setParameter(parameterOf(classic::ruleSet(), kRandomDisasters), 1));

        const QTemporaryDir folder;
        const QString path = folder.filePath(u"mine.holm"_s);
        whenAsked<QFileDialog>(fixture, [&](QFileDialog* dialog) {
            dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        });
        QString fault;
        whenAsked<QDialog>(fixture, [&](QDialog* editor) {
            QCOMPARE(fixture.find(u"titleEdit"_s)->window()->focusWidget(), fixture.find(u"titleEdit"_s));
            QTest::keyClicks(fixture.find(u"titleEdit"_s), u"Mine"_s);
            QTest::keyClicks(fixture.find(u"briefingEdit"_s), u"Good luck."_s);
            QTest::keyClicks(fixture.find(u"goalMeasure2"_s), u"Crime"_s);
            fixture.find<QDoubleSpinBox>(u"goalValue2"_s)->setValue(40);
            fixture.find<QSpinBox>(u"years"_s)->setValue(2);
            QTest::keyClick(fixture.find(u"scenarioDisasters"_s), Qt::Key_Space);
            fixture.click(u"addEvent"_s);
            QTest::keyClicks(fixture.find(u"eventDisaster"_s), u"Tornado"_s);
            QPushButton* save = editor->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save);
            for (const int months : {25, 6}) {
                fault = textIn(editor, "scenarioFault");
                fixture.find<QDoubleSpinBox>(u"eventMonths"_s)->setValue(months);
                QTest::mouseClick(save, Qt::LeftButton);
            }
        });
        fixture.trigger(u"saveAsScenario"_s);

        QVERIFY(fault.contains(u"deadline"_s));
        const City saved = io::loadCity(path).city;
        const Scenario expected{
            .title = u"Mine"_s,
            .briefing = u"Good luck."_s,
            .deadline = 2 * kTicksPerYear,
            .goals = {{classicMeasure(kPopulationKey), true, 10'000}, {classicMeasure(u"crime"), false, 40}},
            .events = {{24, &rowOf(classic::Disaster::Tornado)}}};
        QVERIFY(saved.scenario.value() == expected && fixture.city().scenario.value() == expected);
        QVERIFY(saved.mode == Mode::Play && fixture.city().mode == Mode::Edit);
        QVERIFY(!hasRandomDisasters(saved));
        fixture.document().undo();
        QVERIFY(hasRandomDisasters(fixture.city()) && !fixture.city().scenario);
    }

    void aLargeGoalIsGroupedAndReadInSpanish() {
        QLocale::setDefault(QLocale(QLocale::Spanish, QLocale::Spain));
        ui::ScenarioEditor editor(authored("goal funds above 3428160"), nullptr);
        auto* box = editor.findChild<QDoubleSpinBox*>(u"goalValue1"_s);
        const QString shown = box->text();
        box->selectAll();
        QTest::keyClicks(box, u"1.234.567"_s);
        QLocale::setDefault(QLocale(QLocale::English));
        QCOMPARE(shown, u"3.428.160"_s);
        QCOMPARE(editor.scenario().goals[0].value, 1'234'567);
    }
};

QTEST_MAIN(ScenarioWindowTest)
#include "scenario_window_test.moc"
