#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/rules/classic/advice.h"
#include "core/rules/classic/budget.h"
#include "core/rules/classic/evaluation.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"
#include "core/script/script.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/map_gestures.h"
#include "tests/ui/support/patience.h"
#include "ui/panels/feed.h"
#include "ui/panels/panels.h"

#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;

namespace {

constexpr CellPos kLoneZone{21, 45};

/// The first town, and a zone that nothing reaches.
City withLoneZone() {
    City city = firstTown(2);
    runScript(city, "residential 20 44 22 46\n");
    return city;
}

/// The texts that can be seen in a widget, each between bars.
QString wordsIn(const QWidget* widget) {
    QString words = u"|"_s;
    for (const QLabel* label : widget->findChildren<QLabel*>())
        if (label->isVisible() && !label->text().isEmpty())
            words += label->text() + u'|';
    return words;
}

QString row(const QStringList& cells) {
    return u'|' + cells.join(u'|') + u'|';
}

void clickRow(ui::Feed& feed, int index) {
    feed.scrollToItem(feed.item(index));
    QTest::mouseClick(feed.viewport(), Qt::LeftButton, {}, feed.visualItemRect(feed.item(index)).center());
}

struct Jumps : QObject {
    explicit Jumps(WindowFixture& fixture) {
        connect(&fixture.view(), &ui::ViewState::jumpRequested, this, [this](CellPos pos) { last = pos; });
    }

    std::optional<CellPos> last;
};

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void inspectorExplainsAndFollowsTheRemedy() {
        WindowFixture fixture(withLoneZone());
        MapGestures map(fixture);
        const Jumps jumps(fixture);
        map.pick(u"inspect"_s);
        map.click(kLoneZone);
        fixture.waitUntilIdle();
        const Inspection inspection = fixture.city().simulation().inspect(fixture.city(), kLoneZone);
        QCOMPARE(inspection.trouble, Trouble::NoPower);
        const QString words = wordsIn(fixture.find(u"inspector"_s));
        QVERIFY(words.contains(row({inspection.verdict, inspection.remedy})));
        QVERIFY(words.contains(
            row({u"Declines"_s, percentText(inspection.odds.value_or(Inspection::Odds{}).decline, 1)})));
        for (const Inspection::Fact& fact : inspection.facts)
            QVERIFY(words.contains(row({fact.label, fact.value})));
        for (const Inspection::Sum& sum : inspection.sums)
            QVERIFY(words.contains(row({sum.label, numberText(sum.total).replace(u'-', u'−'),
                                        sum.terms[0].label, ui::signedText(sum.terms[0].value)})));

        fixture.click(u"showPlace"_s);
        QVERIFY(jumps.last && jumps.last == inspection.place);
        fixture.click(u"showOverlay"_s);
        QVERIFY(fixture.view().shows(*classic::overlayOf("power")));

        map.pick(u"wire"_s);
        map.drag({21, 37}, {21, 43});
        fixture.waitUntilIdle();
        const auto* verdict = fixture.find(u"inspector"_s)->findChild<QWidget*>(u"verdict"_s);
        QVERIFY(wordsIn(verdict).contains(u"no road"));

        fixture.document().run(Command("mode edit").then(commands::replaceMap(Map(MapSize{16, 16}))));
        fixture.waitUntilIdle();
        QVERIFY(!verdict->isVisible());
    }

    void troubledZonesJumpAndStayListed() {
        WindowFixture fixture(withLoneZone());
        const Jumps jumps(fixture);
        fixture.click(u"show-troubles"_s);
        auto& list = *fixture.find<ui::Feed>(u"troubleList"_s);
        QTRY_COMPARE_WITH_TIMEOUT(
            list.count(), std::ssize(fixture.city().simulation().troubles(fixture.city(), 200)), kPatience);
        QCOMPARE(list.item(0)->text(), nameOf(Trouble::NoPower));
        clickRow(list, 0);
        QVERIFY(jumps.last == kLoneZone && fixture.view().inspected() == kLoneZone);
        QVERIFY(list.isVisible());
        QVERIFY(wordsIn(fixture.find(u"troubleVerdict"_s)).contains(u"no power"));

        MapGestures(fixture).click({21, 25});
        QVERIFY(fixture.find(u"inspector"_s)->isVisible());

        fixture.showDock(u"troubles"_s);
        fixture.document().open(classic::newCity(Map(MapSize{16, 16})));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QLabel>(u"troubleCount"_s)->text().startsWith(u"0 zone"),
                                 kPatience);
        QCOMPARE(list.count(), 0);
    }

    void adviceJumpsAndDoesNotRepeat() {
        City city = firstTown();
        classic::Advice& advice = classic::simulationOf(city).state.advice;
        advice.entries = {{0, classic::Topic::Crime, 0, CellPos{5, 5}},
                          {0, classic::Topic::HighTax},
                          {0, classic::Topic::Crime, 0, CellPos{30, 26}}};
        advice.given = 3;
        advice.silence.fill(classic::kSilentChecks);
        WindowFixture fixture(city);
        const Jumps jumps(fixture);
        auto& list = *fixture.find<ui::Feed>(u"adviceList"_s);
        QCOMPARE(list.count(), 2);
        QVERIFY(fixture.toasts().isEmpty());
        clickRow(list, 0);
        QVERIFY((jumps.last == CellPos{30, 26}));
        QCOMPARE(fixture.view().overlays(), QStringList(u"crime"_s));

        fixture.view().setShown(*classic::overlayOf("crime"), false);
        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(fixture.view().overlays(), QStringList(u"crime"_s));
    }

    void disastersAreStartedAndAnnouncedOnce() {
        WindowFixture fixture(firstTown(5));
        const Jumps jumps(fixture);
        fixture.showDock(u"budget"_s);
        fixture.trigger(u"disaster-tornado"_s);
        fixture.waitUntilIdle();
        const Notice alarm = fixture.city().simulation().notices(fixture.city()).back();
        QCOMPARE(alarm.tone, Notice::Tone::Alarm);
        QCOMPARE(fixture.toasts(), QStringList{alarm.text});
        QVERIFY(jumps.last && jumps.last == alarm.place);
        QVERIFY(fixture.find(u"badge"_s)->isVisible());
        fixture.click(u"show-advice"_s);
        QVERIFY(!fixture.find(u"badge"_s)->isVisible());
        QCOMPARE(fixture.find<ui::Feed>(u"adviceList"_s)->item(0)->text(), alarm.text);

        fixture.document().open(fixture.city());
        fixture.play(1);
        QVERIFY(!fixture.toasts().contains(alarm.text));

        fixture.trigger(u"disaster-meltdown"_s);
        QVERIFY(fixture.toasts().join(u' ').contains(u"nuclear"));
        QVERIFY(!fixture.action(u"randomDisasters"_s)->isChecked());
        fixture.trigger(u"randomDisasters"_s);
        QVERIFY(hasRandomDisasters(fixture.city()));
    }

    void budgetOrdersAndAccounts() {
        WindowFixture fixture(firstTown(5));
        const auto budget = [&] { return classic::simulationOf(fixture.city()).state.lastBudget; };
        fixture.click(u"show-budget"_s);
        QVERIFY(!fixture.document().isModified());
        QTest::keyClick(fixture.find(u"tax"_s), Qt::Key_Right);
        QCOMPARE(parameterValue(fixture.city(), "tax"), 8);
        fixture.click(u"police_funding"_s);
        QVERIFY(std::abs(parameterValue(fixture.city(), "police_funding") - 50) <= 3);
        QTest::keyClick(fixture.find(u"fire_funding"_s), Qt::Key_Home);
        QCOMPARE(parameterValue(fixture.city(), "fire_funding"), 0);
        QCOMPARE(parameterValue(fixture.city(), "transport_funding"), 100);

        const RuleSet& rules = fixture.city().rules();
        const classic::Statement next = classic::estimateBudget(fixture.city());
        const QString words = wordsIn(fixture.find(u"accounts"_s));
        QVERIFY(
            words.contains(row({u"Taxes"_s, rules.moneyText(budget().taxes), rules.moneyText(next.taxes)})));
        QVERIFY(
            words.contains(row({rules.moneyText(budget().cashFlow()), rules.moneyText(next.cashFlow())})));

        fixture.document().run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 3));
        fixture.waitUntilIdle();
        QCOMPARE(fixture.find<QSlider>(u"tax"_s)->value(), 3);
    }

    void budgetStopsTheGameOnlyWhenAskedOrShort() {
        WindowFixture fixture(firstTown(5));
        const QWidget* dock = fixture.find(u"budget"_s);
        fixture.play(50);
        QCOMPARE(fixture.city().tick, 5 * 48 + 50);
        QVERIFY(!dock->isVisible());

        fixture.click(u"show-budget"_s);
        fixture.click(u"pauseAtBudget"_s);
        fixture.click(u"show-advice"_s);
        fixture.play(200);
        QCOMPARE(fixture.city().tick, 7 * 48);
        QVERIFY(dock->isVisible());
        QVERIFY(WindowFixture(firstTown(), WindowFixture::Settings::Kept)
                    .document()
                    .pausesOn()
                    .testFlag(TickEvent::Budget));

        fixture.click(u"pauseAtBudget"_s);
        fixture.click(u"show-advice"_s);
        fixture.document().run(Command("funds") << 0);
        fixture.document().run(commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 0));
        fixture.play(200);
        QCOMPARE(fixture.city().tick, 8 * 48);
        QVERIFY(fixture.find(u"budgetWarning"_s)->isVisible());
    }

    void evaluationShowsWhatMadeTheScore() {
        WindowFixture fixture(firstTown());
        fixture.click(u"show-evaluation"_s);
        QVERIFY(!wordsIn(fixture.find(u"evaluation"_s)).contains(u"Approval"));
        fixture.play(Tick{8} * 48);
        const classic::ClassicSimulation& rules = classic::simulationOf(fixture.city());
        const classic::Evaluation& evaluation = rules.state.evaluation;
        QCOMPARE(fixture.find<QLabel>(u"score"_s)->text(), numberText(evaluation.score));
        QVERIFY(fixture.find<QLabel>(u"scoreChange"_s)
                    ->text()
                    .startsWith(ui::signedText(evaluation.scoreChange)));
        const QString words = wordsIn(fixture.find(u"evaluationFigures"_s));
        QVERIFY(words.contains(row({u"Class"_s, u"Town"_s})));
        QVERIFY(words.contains(row({u"Approval"_s, percentText(evaluation.approval / 100.0)})));
        QVERIFY(words.contains(classic::ruleSet().moneyText(classic::assessedValue(rules))));
        QVERIFY(words.contains(
            row({u"Worst problems"_s, nameOf(classic::worstProblems(evaluation)[0].problem)})));
        for (int factor = 0; factor < classic::kFactorCount; ++factor)
            QCOMPARE(words.contains(row({nameOf(static_cast<classic::Factor>(factor)),
                                         ui::signedText(evaluation.factors[factor])})),
                     evaluation.factors[factor] != 0);
    }

    void classicPanelsStepAsideInATownGame() {
        WindowFixture fixture;
        const QDockWidget* budget = fixture.showDock(u"budget"_s);
        const QStringList classicOnly{u"show-budget"_s, u"show-evaluation"_s, u"disasters"_s};
        fixture.document().open(town::newOriginalGame());
        QVERIFY(!budget->isVisible());
        for (const QString& name : classicOnly)
            QVERIFY(!fixture.action(name)->isVisible());
        fixture.document().open(firstTown());
        for (const QString& name : classicOnly)
            QVERIFY(fixture.action(name)->isVisible());
    }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
