#include "core/base/text.h"
#include "core/script/scenario_lines.h"
#include "core/script/script.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

/// What the scenario's lines make of it, in a city that has another.
std::optional<Scenario> afterItsLines(const Scenario& scenario) {
    City city =
        flatCity("mode edit\nname Other\nbriefing Old.\ngoal crime below 3\nevent fire 400", {16, 16});
    city.tick = scenario.start;
    runScript(city, scenarioLines(scenario, city.rules()).join(u'\n').toUtf8());
    return city.scenario;
}

} // namespace

class ScenarioLinesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainScenarioHasPlainLines() {
        const Scenario scenario{.title = u"Gale Point"_s,
                                .briefing = u"One.\n\nIt's \"two\"."_s,
                                .start = 1001,
                                .deadline = 1001 + 500 * 48,
                                .goals = {{classicMeasure(u"land_value"), true, kMostMoney},
                                          {classicMeasure(u"crime"), false, 0}},
                                .endsEarly = true,
                                .events = {{1001 + 500 * 48, &rowOf(classic::Disaster::Flood)},
                                           {1002, &rowOf(classic::Disaster::Fire)}}};
        QCOMPARE(
            scenarioLines(scenario, classic::ruleSet()).join(u'|'),
            u"scenario clear|title Gale Point|briefing One.|briefing It's \"two\".|deadline 500 or sooner|"
            u"goal land-value above 1000000000000000|goal crime below 0|event flood 24000|event fire 1");
        QVERIFY(afterItsLines(scenario) == scenario);
    }

    void anyTextAndAnyTickComeBack() {
        const QStringList pieces =
            u"a|b c|#| |\"|'|“|»|$|$\"|\\|\\n|%1|\n|\n\n|\r|\t|\u00a0|\u2028|\ufeff|\ufffd|🌪"_s.split(
                u'|');
        Random random = Random::seeded(1);
        const auto anyText = [&] {
            QString text;
            for (int count = random.below(7); count > 0; --count)
                text += pieces[random.below(static_cast<int>(pieces.size()))];
            return text;
        };
        for (int round = 0; round < 3000; ++round) {
            Scenario scenario{.title = anyText(), .briefing = anyText(), .deadline = 48};
            scenario.events = {
                {1 + round % 48, &classic::ruleSet().disasters[round % classic::kDisasterCount]}};
            scenario.moveDates(round);
            QVERIFY2(afterItsLines(scenario) == scenario,
                     qPrintable(scenarioLines(scenario, classic::ruleSet()).join(u'\n')));
        }
    }

    void aDollarSignAloneEscapesNothing() {
        QCOMPARE(flatCity("name $\"A\" B").name, u"$\"A\" B");
        QCOMPARE(flatCity("name $\"A \\\"#1\\\"\" # A comment").name, u"A \"#1\"");
    }

    void aVerdictIsDismissedAndShownAndAScenarioClearedInPlay() {
        City city =
            flatCity("mode edit\ngoal funds above 1\ndeadline 1\nmode play\nwait 48\nverdict dismiss");
        const auto isDismissed = [&] {
            return city.scenario && city.scenario->judgement && city.scenario->judgement->isDismissed;
        };
        QVERIFY(isDismissed());
        runScript(city, "verdict show");
        QVERIFY(city.scenario && !isDismissed());
        runScript(city, "scenario clear");
        QVERIFY(!city.scenario);
    }

    void rulesWithoutGoalsOrDisastersSaySo() {
        City town = town::newOriginalGame();
        VERIFY_CONTAINS(failureOf([&] { runScript(town, "mode edit\ngoal population above 1"); }),
                        u"Town rules have no scenarios");
        VERIFY_CONTAINS(failureOf([&] { runScript(town, "disaster fire"); }),
                        u"Town rules have no disasters");
    }
};

QTEST_GUILESS_MAIN(ScenarioLinesTest)
#include "scenario_lines_test.moc"
