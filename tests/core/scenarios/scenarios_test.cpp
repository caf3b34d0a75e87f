#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/io/files.h"
#include "core/map/invariants.h"
#include "core/model/guide.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/scenarios/catalogue.h"
#include "core/scenarios/goals.h"
#include "core/script/script.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"

#include <QLocale>
#include <QTest>

using namespace holm;
using namespace holm::scenarios;
using classic::kTicksPerYear;
using Verdict = Scenario::Verdict;

namespace {

/// Seed 0 is the city that players get. The others show that its goals do not hang on luck.
constexpr int kSeeds = 6;

QByteArray dataFile(const QString& name) {
    return test::contentsOf(test::sourceFile(u"tests/data/"_s + name));
}

/// The first town on flat land, in January 1900, after the author's lines.
City authored(const QByteArray& lines) {
    City city = classic::newCity(Map(MapSize{64, 64}));
    runScript(city, dataFile(u"first-town.txt"_s) + "disasters off\nmode edit\n" + lines + "\nmode play");
    return city;
}

Verdict playOut(City& city) {
    city.advance(city.scenario.value().deadline - city.tick);
    return city.scenario.value().verdict;
}

QByteArray standing(const City& city) {
    QStringList figures;
    for (const Scenario::Goal& goal : city.scenario.value().goals)
        figures << goalText(goal, city.rules()) + u": "_s +
                       progressOf(goal, goal.measure->value(city), city.rules()).value;
    return figures.join(u"; "_s).toUtf8();
}

std::vector<Tick> disasterTicks(const City& city) {
    std::vector<Tick> ticks;
    for (const Marker& marker : city.history.markers())
        if (marker.kind == Marker::Kind::Disaster)
            ticks.push_back(marker.tick);
    return ticks;
}

} // namespace

class ScenariosTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void isJudgedOnceAtTheDeadline() {
        City city = authored("goal population above 100\ndeadline 2");
        QVERIFY(!(city.advance(2 * kTicksPerYear - 1) & TickEvent::Verdict));
        QVERIFY(city.simulation().population() > 100);
        QCOMPARE(city.scenario.value().verdict, Verdict::Open);
        QVERIFY(city.advance() & TickEvent::Verdict);
        QCOMPARE(city.scenario.value().verdict, Verdict::Won);

        runScript(city, "bulldoze 0 0 63 63");
        QVERIFY(!(city.advance(kTicksPerYear) & TickEvent::Verdict));
        QCOMPARE(city.scenario.value().verdict, Verdict::Won);
    }

    void theVerdictKeepsItsFigures() {
        City city = authored("goal population above 100\ngoal funds below 10\ndeadline 2");
        playOut(city);
        const Scenario::Judgement judged{
            city.tick, {std::llround(city.simulation().population()), city.funds}, true};
        runScript(city, "verdict dismiss");
        runScript(city, "bulldoze 0 0 63 63\nwait 100\nfunds 0");
        city = io::decodeCity(io::encodeCity(city, {}).bytes, {}).city;
        QVERIFY(city.scenario.value().judgement == judged);
        const std::vector<Progress> progress = progressOf(city.scenario.value(), city);
        QVERIFY(progress[0].isMet && !progress[1].isMet);

        runScript(city, "mode edit\ngoal score above 1");
        QVERIFY(city.scenario.value().verdict == Verdict::Open && city.scenario.value().goals.size() == 1);
    }

    void judgingLeavesTheFutureAlone() {
        City judged = authored("goal population above 100\ndeadline 5 or sooner");
        City free = authored("");
        for (City* city : {&judged, &free})
            city->advance(8 * kTicksPerYear);
        QCOMPARE(judged.scenario.value().verdict, Verdict::Won);
        runScript(judged, "scenario clear");
        QCOMPARE(stateHash(judged), stateHash(free));
    }

    void version1FindsTheVerdictsFiguresInItsHistory_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QList<qint64>>("tickAndFigures");
        QTest::newRow("lost") << "past-deadline.holm" << QList<qint64>{1440, 14'840, 63};
        // Both were won at tick 38. The second was saved then, before the month's record.
        QTest::newRow("early") << "verdicts/won-early.holm" << QList<qint64>{40, 1140};
        QTest::newRow("unrecorded") << "verdicts/won-between-records.holm" << QList<qint64>{38};
    }

    void version1FindsTheVerdictsFiguresInItsHistory() {
        QFETCH(QString, file);
        const City city = io::loadCity(test::sourceFile(u"tests/data/version-1/"_s + file)).city;
        const Scenario::Judgement judgement =
            city.scenario.value().judgement.value_or(Scenario::Judgement{-1});
        QTEST(QList<qint64>{judgement.tick} +
                  QList<qint64>(judgement.figures.begin(), judgement.figures.end()),
              "tickAndFigures");
        QCOMPARE(std::ranges::all_of(progressOf(city.scenario.value(), city), &Progress::isMet),
                 city.scenario.value().verdict == Verdict::Won);
    }

    void needsEveryGoal() {
        City city = authored("goal population above 100\ngoal funds below 10\ndeadline 2");
        QCOMPARE(playOut(city), Verdict::Lost);
    }

    void canEndEarly() {
        City city = authored("goal population above 100\ndeadline 50 or sooner");
        while (!(city.advance() & TickEvent::Verdict))
            QVERIFY(city.simulation().population() <= 100);
        QCOMPARE(city.scenario.value().verdict, Verdict::Won);
        QVERIFY(city.year() < 1905);
    }

    void eventsComeOnTimeAndNeedAPlace() {
        City city = authored("goal score above 1\nevent earthquake 5 every 10 until 25\nevent meltdown 7");
        city.advance(kTicksPerYear);
        QCOMPARE(disasterTicks(city), (std::vector<Tick>{5, 15, 25}));
    }

    void movesWithTheYear() {
        const City city = authored("goal score above 1\ndeadline 3\nevent fire 5\nyear 1972");
        QCOMPARE(city.scenario.value().start, 72 * kTicksPerYear);
        QCOMPARE(city.scenario.value().deadline, 75 * kTicksPerYear);
        QCOMPARE(city.scenario.value().events.front().tick, 72 * kTicksPerYear + 5);
    }

    void survivesSaving() {
        City city = authored("title Über <b>all</b>\nbriefing One.\nbriefing Two.\nGOAL Crime Below 60\n"
                             "deadline 3 or sooner\ngoal funds above 900000\nevent tornado 60");
        QCOMPARE(city.scenario.value().title, u"Über <b>all</b>"_s);
        QCOMPARE(city.scenario.value().briefing, u"One.\n\nTwo."_s);
        city.advance(30);
        City loaded = io::decodeCity(io::encodeCity(city, {}).bytes, {}).city;
        QVERIFY(loaded.scenario.value() == city.scenario.value());
        QCOMPARE(playOut(loaded), playOut(city));
        QCOMPARE(stateHash(loaded), stateHash(city));
    }

    void aFileWithAnImpossibleScenarioIsRefused() {
        City city = authored("goal score above 1");
        city.scenario.value().goals.front().measure = test::classicMeasure(u"job_balance");
        QVERIFY_THROWS_EXCEPTION(Error, io::decodeCity(io::encodeCity(city, {}).bytes, {}));
    }

    void wrongLinesAreRefused_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("reason");
        const auto row = [](const QByteArray& lines, const QString& reason) {
            QTest::newRow(lines.left(40).simplified().constData()) << lines << reason;
        };
        row("goal happiness above 3", u"goal population|score"_s);
        row("goal crime under 3", u"above|below"_s);
        row("goal crime below -1", u"“-1”"_s);
        row("goal crime below 1 2", u"the form"_s);
        row(QByteArray("goal score above 1\n").repeated(4), u"at most 3 goals"_s);
        row("deadline 0", u"from 1 to 500"_s);
        row("deadline 5 or later", u"[or sooner]"_s);
        row("event fire 481", u"by its deadline"_s);
        row("event fire 100\ndeadline 1", u"by its deadline"_s);
        row("event fire 1 every 1 until 400", u"200 events"_s);
        row("event fire 9 every 0 until 20", u"“0”"_s);
        row("title " + QByteArray(101, 'x'), u"at most 100"_s);
        row("briefing " + QByteArray(2001, 'x'), u"at most 2,000"_s);
        row("terrain moon 64 64 1", u"island|"_s);
        row("terrain island 64 4000 1", u"“4000”"_s);
        row("mode play\ndeadline 400", u"Edit mode"_s);
        row("mode play\nterrain flat 64 64 1", u"Edit mode"_s);
    }
    void wrongLinesAreRefused() {
        QFETCH(QByteArray, lines);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(test::failureOf([&] { authored(lines); }), reason);
    }

    void progressIsFullOnlyWhenTheGoalIsMet() {
        const auto share = [&](bool isAbove, double value) {
            return progressOf({test::classicMeasure(u"crime"), isAbove, 60}, value, classic::ruleSet()).share;
        };
        QCOMPARE(share(false, 120), 0.5);
        QCOMPARE(share(true, 15), 0.25);
        QVERIFY(share(false, 60) < 1 && share(true, 60) < 1);
        QVERIFY(share(false, 59) == 1 && share(true, 61) == 1);
    }

    void ownScenariosAreWonByTheirSolutionAndLostByIdling_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<int>("seed");
        for (const Entry& entry : ownScenarios())
            for (int seed = 0; seed < kSeeds; ++seed)
                QTest::addRow("%s %d", qPrintable(entry.key), seed) << entry.key << seed;
    }
    void ownScenariosAreWonByTheirSolutionAndLostByIdling() {
        QFETCH(QString, key);
        QFETCH(int, seed);
        City city = startScenario(findScenario(key).value(), {}, seed);
        QCOMPARE(firstFault(city.map), QString());
        QCOMPARE(city.scenario.value().start, city.tick);
        QVERIFY(city.simulation().unserved(city, city.map.bounds()).empty());

        City idle = city;
        QVERIFY2(playOut(idle) == Verdict::Lost, standing(idle));
        QCOMPARE(disasterTicks(idle).empty(), idle.scenario.value().events.empty());

        const QByteArray solution = dataFile(u"solutions/%1.txt"_s.arg(key));
        for (const char* cheat : {"mode ", "funds ", "year ", "seed ", "difficulty "})
            QVERIFY2(!solution.contains('\n' + QByteArray(cheat)), cheat);
        runScript(city, solution);
        QVERIFY2(playOut(city) == Verdict::Won, standing(city));
    }

    void theGuidesStepsTickOffInOrder() {
        City city = startScenario(findScenario(kFirstTown).value());
        const auto stepNow = [&] {
            city.settle();
            const std::vector<GuideStep> steps = city.rules().guideSteps(city);
            return std::ranges::find(steps, false, &GuideStep::isDone) - steps.begin();
        };
        // The solution has a paragraph for each step.
        const QStringList paragraphs =
            QString::fromUtf8(dataFile(u"solutions/first-town.txt"_s)).split(u"\n\n"_s);
        QCOMPARE(paragraphs.size(), std::ssize(city.rules().guideSteps(city)));
        for (qsizetype step = 0; step < paragraphs.size(); ++step) {
            QCOMPARE(stepNow(), step);
            runScript(city, paragraphs[step].toUtf8());
        }
        QCOMPARE(city.scenario.value().verdict, Verdict::Won);
    }

    void theSampleCityThrivesWhenLeftAlone() {
        for (int seed = 0; seed < kSeeds; ++seed) {
            City city = sampleCity(seed);
            QVERIFY(!city.scenario);
            QVERIFY(city.simulation().unserved(city, city.map.bounds()).empty());
            const classic::Counts counts = classic::simulationOf(city).index.counts;
            for (const Cover landmark :
                 {classic::Kind::Seaport, classic::Kind::Airport, classic::Kind::Stadium})
                QVERIFY(counts.of(landmark) > 0);
            QVERIFY(counts.rails > 0 && counts.roadBridges > 0);

            const double people = city.simulation().population();
            const Money funds = city.funds;
            QVERIFY(people > 40'000);
            for (int year = 0; year < 50; ++year) {
                QVERIFY(!(city.advance(kTicksPerYear) & TickEvent::MoneyShort));
                QVERIFY(city.simulation().population() > 0.8 * people);
            }
            QVERIFY(city.funds > funds);
        }
    }

    void theOriginalsFollowTheirTable_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<int>("year");
        QTest::addColumn<QString>("challenge");
        QTest::addColumn<int>("events");
        const auto row = [](const char* name, int year, int years, const char* goal, int events) {
            QTest::newRow(name) << u"1989/"_s + QLatin1String(name) << year
                                << u"After %1 year(s): %2"_s.arg(years).arg(QLatin1String(goal)) << events;
        };
        row("dullsville", 1900, 30, "Population above 100,000", 0);
        row("san-francisco", 1906, 5, "Population above 100,000", 1);
        row("hamburg", 1944, 5, "Population above 100,000", 10);
        row("bern", 1965, 10, "Traffic below 80", 0);
        row("tokyo", 1957, 5, "Score above 500", 1);
        row("detroit", 1972, 10, "Crime below 60", 0);
        row("boston", 2010, 5, "Score above 500", 1);
        row("rio", 2047, 10, "Score above 500", 4);
    }
    void theOriginalsFollowTheirTable() {
        QFETCH(QString, key);
        QFETCH(int, year);
        City city = startScenario(findScenario(key).value(), originalsIn(test::classicDataFile({})));
        QCOMPARE(city.tick, Tick{year - kFirstYear} * kTicksPerYear);
        QCOMPARE(city.funds, year == 1900 ? 5000 : 20'000);
        QTEST(challengeText(city.scenario.value(), city.rules()), "challenge");
        QTEST(static_cast<int>(city.scenario.value().events.size()), "events");
        QVERIFY(playOut(city) != Verdict::Open);
        QVERIFY(city.scenario.value().events.empty() || !disasterTicks(city).empty());
    }

    void theOriginalsNeedTheirMaps() {
        QCOMPARE(originalsIn(test::sourceFile(u"tests"_s)), QString());
        QVERIFY_THROWS_EXCEPTION(Error,
                                 startScenario(originalScenarios().front(), test::sourceFile(u"tests"_s)));
    }
};

QTEST_GUILESS_MAIN(ScenariosTest)
#include "scenarios_test.moc"
