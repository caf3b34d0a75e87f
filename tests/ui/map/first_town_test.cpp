#include "core/base/text.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/script/commands.h"
#include "tests/support/tools.h"
#include "tests/ui/support/answers.h"
#include "tests/ui/support/map_gestures.h"
#include "tests/ui/support/patience.h"

#include <QLabel>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

/// Uses a command of the File menu, and answers its dialog with `path`.
void useFile(WindowFixture& holm, const QString& actionName, const QString& path) {
    Answers answers;
    answers.type(path);
    holm.trigger(actionName);
    QVERIFY(answers.areGiven());
}

} // namespace

/// The main job, from end to end, as a new player does it.
class FirstTownTest : public QObject {
    Q_OBJECT

private slots:
    void aTownIsBuiltRunLookedAtSavedAndTakenUpAgain() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"first.holm"_s);
        auto holm = std::make_unique<WindowFixture>();
        holm->document().run(
            commands::setParameter(parameterOf(classic::ruleSet(), kRandomDisasters), false));
        MapGestures hand(*holm);
        hand.pick(u"residential"_s);
        holm->click(u"option-streets"_s);
        hand.drag({10, 20}, {32, 30});
        hand.pick(u"commercial"_s);
        hand.drag({10, 34}, {29, 34});
        hand.pick(u"industrial"_s);
        hand.drag({36, 20}, {42, 30});
        hand.pick(u"coal"_s);
        hand.click({50, 23});
        hand.pick(u"wire"_s);
        hand.drag({48, 23}, {44, 23});
        QCOMPARE(holm->toasts(), QStringList());
        QVERIFY(holm->city().simulation().unserved(holm->city(), holm->city().map.bounds()).empty());

        holm->play(20 * holm->city().rules().ticksPerYear - 1);
        holm->click(u"step"_s);
        holm->waitUntilIdle();
        QCOMPARE(holm->city().year(), 1920);
        QVERIFY2(holm->city().simulation().population() > 4000,
                 qPrintable(QString::number(holm->city().simulation().population())));

        hand.pick(u"inspect"_s);
        for (const Overlay& overlay : {*classic::overlayOf("power"), *classic::overlayOf("balance"),
                                       *classic::overlayOf("population")}) {
            const QRect town(hand.map().pointOf({10, 20}), hand.map().pointOf({42, 30}));
            const QImage before = hand.map().grab(town).toImage();
            holm->click(u"overlay-"_s + keyOf(overlay));
            QTRY_VERIFY_WITH_TIMEOUT(hand.map().grab(town).toImage() != before, kPatience);
            const auto* title =
                holm->find<QLabel>(keyOf(overlay) == u"power" ? u"powerLegendTitle"_s : u"tintLegendTitle"_s);
            QVERIFY(title->parentWidget()->isVisible() && title->text() == overlay.name.text());
        }

        holm->click(u"show-charts"_s);
        auto* tabs = holm->find<QTabBar>(u"chartTabs"_s);
        QImage lastChart;
        for (int tab = 0; tab < 3; ++tab) {
            holm->waitUntilIdle();
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            holm->waitUntilIdle();
            QWidget* plot = holm->find(u"chart-plot"_s);
            QVERIFY(plot->isVisible());
            const QImage chart = plot->grab().toImage();
            QVERIFY(chart != lastChart);
            lastChart = chart;
        }

        useFile(*holm, u"save"_s, path);
        QTRY_VERIFY_WITH_TIMEOUT(!holm->document().isModified(), kPatience);
        const auto saved = stateHash(holm->city());
        QVERIFY(holm->window().close());

        holm.reset();
        holm = std::make_unique<WindowFixture>();
        useFile(*holm, u"open"_s, path);
        QCOMPARE(stateHash(holm->city()), saved);
        MapGestures again(*holm);
        again.pick(u"park"_s);
        again.click({20, 40});
        QVERIFY((holm->city().map[{20, 40}].cover == Cover::Park));
        holm->click(u"speed-faster"_s);
        QTRY_VERIFY_WITH_TIMEOUT(holm->city().year() > 1920, kPatience);
        QVERIFY(holm->city().simulation().population() > 4000);
    }
};

QTEST_MAIN(FirstTownTest)
#include "first_town_test.moc"
