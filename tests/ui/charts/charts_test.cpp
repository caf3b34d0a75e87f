#include "core/io/city_file.h"
#include "core/io/files.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/script/commands.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"
#include "tests/ui/support/answers.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/map_gestures.h"
#include "tests/ui/support/patience.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/comparison.h"
#include "ui/charts/forecaster.h"
#include "ui/charts/scrubber.h"
#include "ui/document/time_machine.h"

#include <QChart>
#include <QLineSeries>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;
using namespace holm::ui::charts;

namespace {

const QString kOddName = u"=<b>A&B, \"x\""_s;

/// The window with its charts open, worked with the mouse.
struct Charts : WindowFixture {
    explicit Charts(City city) : WindowFixture(std::move(city)) {
        document().setPausesOn({});
        click(u"show-charts"_s);
        waitUntilIdle();
    }

    ChartPlot& plot() const { return *find<ChartPlot>(u"chart-plot"_s); }
    ui::TimeMachine& machine() { return document().timeMachine(); }
    Comparison& comparison() const { return *find<Comparison>(u"comparison"_s); }

    void showChart(Chart chart) {
        auto* tabs = find<QTabBar>(u"chartTabs"_s);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(chart)).center());
    }

    /// Opens the button's menu, and clicks its way down to the last entry.
    void choose(const QString& button, QStringList entries) {
        QTimer poll;
        poll.callOnTimeout([&] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            if (menu && !entries.isEmpty() && menu->actions().contains(action(entries.first())))
                QTest::mouseClick(menu, Qt::LeftButton, {},
                                  menu->actionGeometry(action(entries.takeFirst())).center());
        });
        poll.start(5);
        click(button);
        waitUntilIdle();
    }

    void runYears(int years) {
        for (int tick = 0; tick < years * 48; ++tick)
            click(u"step"_s);
        waitUntilIdle();
    }

    void waitForReplay() {
        QVERIFY(QTest::qWaitFor([this] { return !machine().isReplaying() && !machine().isLapsing(); },
                                kPatience));
        waitUntilIdle();
    }

    /// Drags the timeline's handle.
    void scrubTo(Timeline::Month month) {
        auto* scrubber = find<Scrubber>(u"timeline"_s);
        const Timeline::Month from = machine().wantedMonth();
        QTest::mousePress(scrubber, Qt::LeftButton, {}, scrubber->pointOf(from));
        for (const Timeline::Month passed : {(from + month) / 2, month})
            QTest::mouseMove(scrubber, scrubber->pointOf(passed));
        QTest::mouseRelease(scrubber, Qt::LeftButton, {}, scrubber->pointOf(month));
        waitForReplay();
    }

    bool shows(std::size_t cities) const {
        return QTest::qWaitFor([&] { return plot().content().cities.size() == cities; }, kPatience);
    }

    /// What Qt Charts was given.
    QList<QPointF> plotted(const QString& name) const {
        for (QGraphicsItem* item : plot().scene()->items())
            if (const auto* chart = qobject_cast<QChart*>(item->toGraphicsObject()))
                for (QAbstractSeries* series : chart->series())
                    if (series->objectName() == name)
                        return static_cast<QLineSeries*>(series)->points();
        return {};
    }

    /// Each point is a record of the city, and the line spans its history and reaches its peak.
    bool plots(int place, const City& city, const Measure* measure) const {
        const std::size_t column = measureIndex(city.rules(), measure->key);
        const QList<QPointF> points = plotted(u"%1/%2/past"_s.arg(place).arg(measure->key));
        QList<QPointF> records;
        for (std::size_t index = 0; index < city.history.size(); ++index)
            if (const Record record = city.history[index]; record.knows(column))
                records.append({city.rules().yearAt(record.tick), record[column]});
        return points.size() >= 20 && points.front() == records.front() && points.back() == records.back() &&
               std::ranges::max(points, {}, &QPointF::y).y() ==
                   std::ranges::max(records, {}, &QPointF::y).y() &&
               std::ranges::all_of(points, [&](const QPointF& point) { return records.contains(point); });
    }

    QString readoutAt(double year) {
        QTest::mouseClick(plot().viewport(), Qt::LeftButton, {}, plot().pointOf(year));
        return find(u"chart-readout"_s)->accessibleName();
    }

    void scroll(double year, int steps) const {
        const QPointF point = plot().pointOf(year);
        QWheelEvent wheel(point, plot().mapToGlobal(point), {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(plot().viewport(), &wheel);
    }

    void askForForecast(const std::function<void()>& fill) {
        click(u"forecast"_s);
        fill();
        click(u"startForecast"_s);
    }
};

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void twoFuturesAndAFileAreCompared() {
        const Scratch scratch;
        const City saved = firstTown(12);
        io::saveCity(saved, scratch / "other.holm");
        Charts holm(classic::newCity(Map(MapSize{48, 40})));
        MapGestures mouse(holm);
        const auto build = [&](const QString& tool, CellPos from, CellPos to) {
            mouse.pick(tool);
            mouse.drag(from, to);
        };
        build(u"road"_s, {10, 16}, {33, 16});
        build(u"residential"_s, {11, 14}, {26, 14});
        build(u"commercial"_s, {11, 18}, {14, 18});
        build(u"industrial"_s, {17, 18}, {23, 18});
        build(u"coal"_s, {29, 13}, {29, 13});
        build(u"wire"_s, {12, 16}, {12, 16});
        holm.runYears(5);
        const QString hashOf1905 = stateHash(holm.city());
        holm.runYears(5);
        const City first = holm.city();
        QCOMPARE(first.year(), 1910);
        QVERIFY(first.simulation().population() > 500);

        holm.scrubTo(60);
        QCOMPARE(stateHash(holm.city()), hashOf1905);
        QVERIFY(holm.plots(0, holm.city(), classicMeasure(kPopulationKey)));
        build(u"industrial"_s, {26, 18}, {32, 18});
        VERIFY_CONTAINS(holm.toasts().join(u' '), u"Branch 1");
        holm.runYears(5);
        const City second = holm.city();
        QCOMPARE(second.year(), 1910);

        holm.showChart(Chart::Balance);
        holm.choose(u"branches"_s, {u"branch-1"_s, u"compare-branch-1"_s});
        Answers answers;
        answers.type(scratch / "other.holm");
        holm.choose(u"compare"_s, {u"compareWithFile"_s});
        QVERIFY(holm.shows(3) && answers.areGiven());
        for (const Measure* measure : {classicMeasure(u"job_balance"), classicMeasure(u"residential_share"),
                                       classicMeasure(u"industrial_share")})
            QVERIFY(holm.plots(0, second, measure) && holm.plots(1, first, measure) &&
                    holm.plots(2, saved, measure));
        QVERIFY(!holm.plots(0, first, classicMeasure(u"job_balance")));

        // The table has each city's value, and its difference from the open city's.
        const QStringList table = holm.readoutAt(1908).split(u'\n');
        const auto imbalanceOf = [&](const City& city) {
            for (std::size_t index = 0; index < city.history.size(); ++index)
                if (table[0].startsWith(city.rules().dateText(city.history[index].tick)))
                    return city.history[index][classicIndex(u"job_balance")];
            return std::nan("");
        };
        QVERIFY(table[1].endsWith(u'\t' + decimalText(imbalanceOf(second), 2)));
        VERIFY_CONTAINS(table[3], u"%1 (%2)"_s.arg(decimalText(imbalanceOf(saved), 2),
                                                   differenceText(*classicMeasure(u"job_balance"),
                                                                  imbalanceOf(saved) - imbalanceOf(second),
                                                                  saved.rules())));

        holm.choose(u"compare"_s, {u"sideBySide"_s});
        QVERIFY(holm.plots(1, first, classicMeasure(u"commercial_share")) &&
                holm.plots(2, saved, classicMeasure(u"commercial_share")));

        holm.choose(u"branches"_s, {u"branch-1"_s, u"return-branch-1"_s});
        QCOMPARE(stateHash(holm.city()), stateHash(first));
        QCOMPARE(stateHash(*holm.machine().timeline().branch(2)->city()), stateHash(second));
    }

    void lookingAtThePastLosesNothing() {
        Charts holm(firstTown());
        QStringList hashes;
        for (int month = 0; month < 30; ++month) {
            hashes += stateHash(holm.city());
            holm.document().step(4);
            QVERIFY(QTest::qWaitFor([&] { return !holm.document().isBusy(); }, kPatience));
        }
        MapGestures mouse(holm);
        mouse.pick(u"park"_s);
        mouse.click({10, 10});
        holm.document().markSaved(holm.document().revision());
        const QString present = stateHash(holm.city());
        holm.waitUntilIdle();

        holm.scrubTo(0);
        for (const QString& hash : std::as_const(hashes)) {
            QCOMPARE(stateHash(holm.city()), hash);
            holm.press(Qt::Key_Right);
            QVERIFY(QTest::qWaitFor([&] { return !holm.machine().isReplaying(); }, kPatience));
        }
        holm.document().undo();
        VERIFY_CONTAINS(holm.toasts().join(u' '), u"present");
        holm.click(u"backToPresent"_s);
        QCOMPARE(stateHash(holm.city()), present);

        const QSignalSpy frames(&holm.document(), &ui::Document::travelled);
        holm.click(u"timeLapse"_s);
        holm.waitForReplay();
        QCOMPARE(frames.size(), 32);
        QCOMPARE(stateHash(holm.city()), present);
        QVERIFY(!holm.document().isModified() && holm.machine().timeline().branches().empty());
        holm.document().undo();
        QCOMPARE((holm.city().map[{10, 10}].cover), Cover::None);

        // Leaving from the past asks about the present.
        holm.scrubTo(5);
        Answers answers;
        answers.click("unsavedPrompt", "cancel");
        QVERIFY(!holm.window().close() && answers.areGiven());
        QVERIFY(!holm.document().isLookingBack() && !holm.machine().timeline().isInPast());
    }

    void aLongGameAtTopSpeedIsRewoundExactly() {
        City alone = firstTown();
        Charts holm(alone);
        holm.click(u"speed-fastest"_s);
        holm.document().setRunning(true);
        QVERIFY(QTest::qWaitFor([&] { return holm.city().year() > 2300; }, kPatience));
        for (const Timeline::Month month : {13, 1201, 4000}) {
            holm.machine().goTo(month);
            holm.waitForReplay();
            alone.advance(month * 4 - alone.tick);
            QCOMPARE(stateHash(holm.city()), stateHash(alone));
        }
        QVERIFY(!holm.document().isRunning());
        QVERIFY(holm.plotted(u"0/population_people/past"_s).size() < holm.plot().width());
    }

    void branchesAreRenamedSavedAndGuarded() {
        const Scratch scratch;
        Charts holm(firstTown());
        holm.play(3 * 48);
        const QString oldFuture = stateHash(holm.city());
        for (const int tax : {3, 12}) {
            holm.click(u"rewindYear"_s);
            holm.waitForReplay();
            holm.document().run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), tax));
        }
        Answers answers;
        answers.act("renameBranch", [](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>();
            name->setText(kOddName);
            QTest::keyClick(name, Qt::Key_Return);
        });
        holm.choose(u"branches"_s, {u"branch-1"_s, u"rename-branch-1"_s});
        holm.choose(u"compare"_s, {u"add-branch-2"_s});
        QVERIFY(holm.shows(2));
        answers.click("dropBranchPrompt", "dropBranch");
        holm.choose(u"branches"_s, {u"branch-2"_s, u"drop-branch-2"_s});
        QVERIFY(holm.shows(1));

        holm.document().markSaved(holm.document().revision());
        answers.click("unsavedBranchesPrompt", "cancel");
        QVERIFY(!holm.window().close());
        VERIFY_CONTAINS(answers.text, kOddName);
        answers.click("unsavedBranchesPrompt", "saveBranches").type(scratch / "branch.holm");
        QVERIFY(holm.window().mayLeaveCity());
        QCOMPARE(stateHash(io::loadCity(scratch / "branch.holm").city), oldFuture);
        QVERIFY(holm.window().close() && answers.areGiven());
    }

    void theChartIsZoomedPannedSwitchedAndExported() {
        const Scratch scratch;
        City city = firstTown(40);
        city.name = kOddName;
        setParameter(city, "tax", 9);
        Charts holm(city);
        ChartPlot& plot = holm.plot();
        QCOMPARE(plot.period(), (Period{1900, 1940}));
        VERIFY_CONTAINS(holm.readoutAt(1940),
                        numberText(std::llround(city.history.back()[classicIndex(kPopulationKey)])));
        VERIFY_CONTAINS(holm.readoutAt(1940), u"Tax set to 9%");

        holm.choose(u"chartRange"_s, {u"range-10"_s});
        QCOMPARE(plot.period(), (Period{1930, 1940}));
        const QPoint end = plot.pointOf(1937);
        QTest::mousePress(plot.viewport(), Qt::LeftButton, {}, plot.pointOf(1932));
        QTest::mouseMove(plot.viewport(), end);
        QTest::mouseRelease(plot.viewport(), Qt::LeftButton, {}, end);
        QCOMPARE(qRound(plot.period().from), 1925);
        holm.scroll(1930, 50);
        QCOMPARE(plot.period().length(), 2.0);
        QCOMPARE(qRound(plot.period().from), 1929);
        QCOMPARE(holm.plotted(u"0/population_people/past"_s).front().x(), plot.period().from);
        holm.scroll(1930, -50);
        QVERIFY(holm.action(u"range-all"_s)->isChecked());

        holm.click(u"legend-residents_people"_s);
        QVERIFY(holm.plotted(u"0/residents_people/past"_s).isEmpty() &&
                holm.plots(0, city, classicMeasure(u"commercial_jobs")));

        Answers answers;
        for (const QString& format : {u"png"_s, u"svg"_s, u"csv"_s}) {
            answers.type(scratch / "chart");
            holm.choose(u"exportChart"_s, {u"exportChart-"_s + format});
        }
        QVERIFY(answers.areGiven());
        QVERIFY(QImage(scratch / "chart.png").width() > 2 * plot.width());
        QVERIFY(QSvgRenderer(scratch / "chart.svg").isValid() &&
                contentsOf(scratch / "chart.svg").contains("People"));
        const QByteArrayList rows = contentsOf(scratch / "chart.csv").trimmed().split('\n');
        QCOMPARE(rows.first(), "\uFEFFcity,year,kind,population_people,commercial_jobs,industrial_jobs");
        QCOMPARE(rows.size(), static_cast<qsizetype>(city.history.size()) + 1);
        QVERIFY(!rows.last().startsWith("\"="));
        QVERIFY(rows.last().contains(
            ",recorded," + QByteArray::number(city.history.back()[classicIndex(kPopulationKey)]) + ','));
    }

    void otherCitiesKeepTheirPlaces() {
        const Scratch scratch;
        io::writeFile(scratch / "broken.holm", "not a city");
        Charts holm(firstTown(20));
        holm.comparison().addFile(classicDataFile(u"cities/haight.cty"_s));
        holm.comparison().addFile(scratch / "broken.holm");
        holm.trigger(u"compareWithBest-town"_s);
        QVERIFY(holm.shows(3));
        VERIFY_CONTAINS(holm.toasts().join(u' '), u"broken.holm");

        holm.choose(u"compare"_s, {u"alignByStart"_s});
        QVERIFY(holm.plotted(u"1/population_people/past"_s).front().x() < 1);
        holm.showChart(Chart::Balance);
        VERIFY_CONTAINS(holm.find<QLabel>(u"chart-note"_s)->text(), u"Job balance, Imbalance");
        QVERIFY(!holm.plotted(u"0/job_balance/past"_s).isEmpty() &&
                !holm.plotted(u"2/imbalance/past"_s).isEmpty());
        QVERIFY(holm.plotted(u"2/job_balance/past"_s).isEmpty() &&
                holm.plotted(u"0/imbalance/past"_s).isEmpty());
        QCOMPARE(holm.plotted(u"2/imbalance/limit"_s).front().y(), 0.5);

        holm.choose(u"compare"_s, {u"compared-1"_s});
        QCOMPARE(holm.plot().content().cities.back().colour, 3);
        for (const QString& name : {u"kobe"_s, u"kyoto"_s, u"senri"_s, u"radial"_s, u"freds"_s})
            holm.comparison().addFile(classicDataFile(u"cities/%1.cty"_s.arg(name)));
        VERIFY_CONTAINS(holm.toasts().last(), u"freds.cty");
        QVERIFY(holm.shows(6));
    }

    void aForecastIsDrawnAndChangesNothing() {
        Charts holm(firstTown(10));
        const QString before = stateHash(holm.city());
        const auto* forecaster = holm.find<Forecaster>(u"forecaster"_s);
        const auto setCounts = [&](int years, int runs) {
            holm.find<QSpinBox>(u"forecastYears"_s)->setValue(years);
            holm.find<QSpinBox>(u"forecastRuns"_s)->setValue(runs);
        };
        holm.askForForecast([&] { setCounts(1000, 1000); });
        QVERIFY(holm.find(u"forecastProgress"_s)->isVisible());
        holm.click(u"cancelForecast"_s);
        QVERIFY(!forecaster->isRunning() && !forecaster->hasResult());

        holm.askForForecast([&] { setCounts(6, 8); });
        QVERIFY(QTest::qWaitFor([&] { return forecaster->hasResult(); }, kPatience));
        const Projection expected = forecast(holm.city(), {.years = 6, .runs = 8}).front();
        QCOMPARE(holm.plotted(u"0/population_people/median"_s).last(),
                 QPointF(1916, expected.years[6].bands[0].p50));
        VERIFY_CONTAINS(holm.readoutAt(1914), numberText(std::llround(expected.years[4].bands[0].p90)));

        holm.askForForecast([&] { holm.find<QComboBox>(u"forecastParameter"_s)->setCurrentIndex(1); });
        QVERIFY(holm.shows(4));
        QCOMPARE(holm.plot().content().cities[3].name, u"Tax 10%"_s);
        QCOMPARE(holm.plotted(u"1/population_people/median"_s).last().y(), expected.years[6].bands[0].p50);
        QVERIFY(holm.plotted(u"2/population_people/median"_s) !=
                holm.plotted(u"3/population_people/median"_s));
        QCOMPARE(stateHash(holm.city()), before);
        QVERIFY(!holm.document().isModified());
        holm.click(u"clearForecast"_s);
        QVERIFY(holm.shows(1));
    }

    void aForecastIsShownOnlyWithItsOwnCity() {
        Charts holm(firstTown(10));
        holm.runYears(1);
        const auto isDrawn = [&] {
            holm.waitUntilIdle();
            return !holm.plotted(u"0/population_people/median"_s).isEmpty();
        };
        const auto forecastNow = [&] {
            holm.askForForecast([&] { holm.find<QSpinBox>(u"forecastRuns"_s)->setValue(2); });
            return QTest::qWaitFor(isDrawn, kPatience);
        };
        QVERIFY(forecastNow());
        holm.runYears(1);
        QVERIFY(isDrawn());
        VERIFY_CONTAINS(holm.find<QLabel>(u"chart-note"_s)->text(), u"Forecast from Jan 1911");

        holm.scrubTo(6);
        QVERIFY(!isDrawn() && !holm.find(u"chart-note"_s)->isVisible());
        holm.click(u"backToPresent"_s);
        QVERIFY(isDrawn());

        MapGestures mouse(holm);
        mouse.pick(u"park"_s);
        mouse.click({10, 10});
        QVERIFY(!isDrawn());
        holm.document().undo();
        QVERIFY(isDrawn());
        holm.document().run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 12));
        holm.play(1);
        QVERIFY(!isDrawn() && !holm.action(u"clearForecast"_s)->isVisible());

        holm.scrubTo(6);
        holm.play(1);
        QVERIFY(forecastNow());
        holm.choose(u"branches"_s, {u"branch-1"_s, u"return-branch-1"_s});
        QVERIFY(!isDrawn());

        holm.askForForecast([&] {
            holm.find<QSpinBox>(u"forecastYears"_s)->setValue(1000);
            holm.find<QSpinBox>(u"forecastRuns"_s)->setValue(1000);
        });
        holm.document().run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 3));
        QVERIFY(!holm.find<Forecaster>(u"forecaster"_s)->isRunning());
        VERIFY_CONTAINS(holm.toasts().last(), u"the forecast was stopped");
    }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
