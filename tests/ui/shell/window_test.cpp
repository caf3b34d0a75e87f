#include "core/base/text.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"
#include "tests/support/tools.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/map_gestures.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/russian_keys.h"
#include "ui/top_bar/gauge.h"
#include "ui/workspace/throttle.h"

#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;

namespace {

const auto kAwkwardName = u"<b>=1+1, \"x\" [*] &y"_s;

QKeyCombination keys(const char* text) {
    return QKeySequence(QString::fromLatin1(text))[0];
}

QStringList openPanels(WindowFixture& fixture) {
    QStringList open;
    for (const QString& name : {u"advice"_s, u"inspector"_s, u"troubles"_s, u"budget"_s, u"evaluation"_s})
        if (fixture.find<QDockWidget>(name)->isVisible())
            open.append(name);
    return open;
}

/// Makes each text half as long again, which is more than German does.
class Stretcher : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char*, int) const override {
        if (qstrcmp(context, "Tr") != 0 || qstrlen(source) < 8)
            return {};
        return QString::fromUtf8(source) + u" nnnnn"_s.repeated(qstrlen(source) / 12);
    }
};

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void topBarShowsTheCity() {
        WindowFixture fixture(firstTown(5));
        fixture.play(7);
        const City& city = fixture.city();
        QVERIFY(city.simulation().population() > 1000);
        QCOMPARE(fixture.find<QLabel>(u"date"_s)->text(), city.rules().dateText(city.tick));
        QCOMPARE(fixture.find<QLabel>(u"funds"_s)->text(), city.rules().moneyText(city.funds));
        QCOMPARE(fixture.find<QLabel>(u"population"_s)->text(),
                 numberText(std::llround(city.simulation().population())));
        const auto* gauge = static_cast<ui::Gauge*>(fixture.find(u"gauge"_s));
        QCOMPARE(gauge->bars().size(), 3U);
        QCOMPARE(gauge->letters().join(u' '), u"R C I");
        QCOMPARE(gauge->bars()[0].value, city.simulation().gauge()[0].value);

        fixture.document().open(town::newOriginalGame());
        QCOMPARE(gauge->bars().size(), 4U);
        QVERIFY(gauge->bars()[0].target);
        QCOMPARE(gauge->letters().join(u' '), u"R C I E");
    }

    void clockFollowsButtonsAndKeys() {
        WindowFixture fixture;
        ui::Document& document = fixture.document();
        fixture.click(u"step"_s);
        fixture.press(Qt::Key_Period);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.city().tick, 2);

        fixture.click(u"pause"_s);
        QVERIFY(document.isRunning());
        QCOMPARE(fixture.action(u"pause"_s)->text(), u"Pause");
        QVERIFY(fixture.action(u"speed-normal"_s)->isChecked());
        fixture.press(Qt::Key_P);
        QVERIFY(!fixture.action(u"speed-normal"_s)->isChecked());
        QVERIFY(!document.isRunning());
        fixture.press(Qt::Key_5);
        QCOMPARE(document.speed(), ui::Speed::Fastest);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.city().tick > 100, kPatience);
        fixture.click(u"speed-slow"_s);
        QCOMPARE(document.speed(), ui::Speed::Slow);
        fixture.press(keys("Ctrl+Space"));
        QVERIFY(!document.isRunning());

        document.open(town::newOriginalGame());
        QVERIFY(!fixture.action(u"pause"_s)->shortcuts().contains(Qt::Key_P));
        fixture.press(keys("Ctrl+Space"));
        QVERIFY(document.isRunning());
    }

    void overlaysAreThoseOfTheRules() {
        WindowFixture fixture(firstTown());
        for (const Overlay& overlay : fixture.city().rules().overlays) {
            fixture.click(u"overlay-"_s + keyOf(overlay));
            QVERIFY(fixture.view().shows(overlay));
        }
        QVERIFY(fixture.action(u"overlay-power"_s)->isChecked());
        QVERIFY(!fixture.action(u"overlay-crime"_s)->isChecked());
        fixture.press(Qt::Key_F2);
        QVERIFY(!fixture.view().shows(*classic::overlayOf("power")));
        fixture.press(keys("Alt+5"));
        QCOMPARE(fixture.view().overlays(), QStringList(u"crime"_s));

        fixture.document().open(town::newOriginalGame());
        QVERIFY(fixture.view().overlays().isEmpty());
        QVERIFY(!fixture.action(u"overlay-crime"_s)->isVisible());
        fixture.click(u"overlay-balance"_s);
        QCOMPARE(fixture.view().overlays(), QStringList(u"balance"_s));
    }

    void editModeIsPlainToSee() {
        WindowFixture fixture;
        fixture.click(u"pause"_s);
        fixture.click(u"editMode"_s);
        QCOMPARE(fixture.city().mode, Mode::Edit);
        QVERIFY(fixture.find(u"editModeStrip"_s)->isVisible());
        QVERIFY(!fixture.document().isRunning());
        QVERIFY(!fixture.action(u"pause"_s)->isEnabled());
        fixture.click(u"leaveEditMode"_s);
        QCOMPARE(fixture.city().mode, Mode::Play);
        QVERIFY(!fixture.find(u"editModeStrip"_s)->isVisible());
        QVERIFY(!fixture.action(u"editMode"_s)->isChecked());
    }

    void undoAndRedo() {
        WindowFixture fixture;
        MapGestures map(fixture);
        QVERIFY(!fixture.action(u"undo"_s)->isEnabled());
        QVERIFY(!fixture.window().isWindowModified());
        map.pick(u"road"_s);
        map.drag({30, 30}, {34, 30});
        QVERIFY(fixture.window().isWindowModified());
        QCOMPARE(fixture.city().funds, 19'950);
        fixture.click(u"undo"_s);
        QCOMPARE(fixture.city().funds, 20'000);
        fixture.press(keys("Ctrl+Shift+Z"));
        QCOMPARE(fixture.city().funds, 19'950);

        fixture.play(ui::UndoStack::kMostTicks + 1);
        fixture.press(keys("Ctrl+Z"));
        QVERIFY(fixture.toasts().join(u' ').contains(u"too long ago"));
        fixture.document().open(firstTown());
        QVERIFY(!fixture.action(u"undo"_s)->isEnabled());
    }

    void toastsDoNotPileUp() {
        WindowFixture fixture;
        for (const QString& message : {u"a"_s, u"b"_s, u"c"_s, u"d"_s, u"c"_s})
            fixture.window().say(message);
        QCOMPARE(fixture.toasts(), QStringList({u"b"_s, u"d"_s, u"c"_s}));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.toasts().isEmpty(), kPatience);
    }

    void aNameStaysText() {
        WindowFixture fixture;
        fixture.document().run(commands::setName(kAwkwardName));
        fixture.window().say(kAwkwardName);
        fixture.waitUntilIdle();
        QVERIFY2(fixture.window().windowHandle()->title().startsWith(kAwkwardName),
                 qPrintable(fixture.window().windowHandle()->title()));
        QCOMPARE(fixture.toasts(), QStringList{kAwkwardName});
        for (const QWidget* widget : fixture.window().findChildren<QWidget*>()) {
            QVERIFY(!widget->toolTip().contains(u"<b>=1"));
            if (const auto* label = qobject_cast<const QLabel*>(widget);
                label && label->text().contains(u"<b>=1"))
                QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void noTwoActionsShareAShortcut() {
        WindowFixture fixture;
        const auto clashes = [&] {
            QStringList found;
            QMap<QKeySequence, QString> owners;
            for (const QAction* action : fixture.window().findChildren<QAction*>()) {
                QList<QKeySequence> own = action->shortcuts();
                if (const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                    !mnemonic.isEmpty() && fixture.window().menuBar()->actions().contains(action))
                    own.append(mnemonic);
                for (const QKeySequence& key : action->isVisible() ? own : QList<QKeySequence>()) {
                    if (owners.contains(key))
                        found.append(u"%1: %2 and %3"_s.arg(key.toString(), owners[key], action->text()));
                    owners[key] = action->text();
                }
            }
            return owners.size() > 40 ? found.join(u"; "_s) : u"Too few shortcuts were found"_s;
        };
        for (const City& city :
             {firstTown(), town::newOriginalGame(), town::newFreeTown(Map(MapSize{20, 20}))}) {
            fixture.document().open(city);
            QCOMPARE(clashes(), QString());
            fixture.document().run(commands::setMode(Mode::Edit));
            QCOMPARE(clashes(), QString());
        }
    }

    void shortcutsWorkOnARussianLayout() {
        WindowFixture fixture;
        pressInRussian(fixture.find(u"map"_s), 'r');
        QVERIFY(fixture.action(u"use-residential"_s)->isChecked());
        pressInRussian(fixture.find(u"map"_s), 'e', Qt::ControlModifier);
        QVERIFY(fixture.city().mode == Mode::Edit);

        QLineEdit field(&fixture.window());
        pressInRussian(&field, 'c');
        QCOMPARE(field.text(), u"с");
        QVERIFY(!fixture.action(u"use-commercial"_s)->isChecked());
    }

    void theInspectorOpensUnderAdvice() {
        WindowFixture fixture(firstTown());
        fixture.view().inspect(CellPos{21, 25});
        fixture.waitUntilIdle();
        QCOMPARE(openPanels(fixture), QStringList({u"advice"_s, u"inspector"_s}));
        const QRect advice = fixture.find(u"advice"_s)->geometry();
        const QRect inspector = fixture.find(u"inspector"_s)->geometry();
        QVERIFY(advice.bottom() < inspector.top() && advice.height() > 100 && inspector.height() > 250);
    }

    void aLongNameGivesWayToTheFunds() {
        City city = firstTown();
        city.name = QString(City::kLongestName, u'W');
        city.funds = 123'456'789;
        WindowFixture fixture(city);
        for (QDockWidget* dock : fixture.window().findChildren<QDockWidget*>())
            dock->hide();
        const QWidget* date = fixture.find(u"date"_s);
        const int fullWidth = date->width();
        for (int width = 700; width >= 400; width -= 20) {
            fixture.waitUntilIdle();
            fixture.window().resize(width, 480);
            fixture.waitUntilIdle();
            QVERIFY2(date->geometry().right() < fixture.find(u"funds"_s)->x(), QByteArray::number(width));
        }
        QCOMPARE(fixture.window().width(), 400);
        fixture.window().resize(1280, 720);
        QTRY_COMPARE_WITH_TIMEOUT(date->width(), fullWidth, kPatience);
    }

    void onePanelIsOpenAtATime() {
        WindowFixture fixture;
        QCOMPARE(openPanels(fixture), QStringList{u"advice"_s});
        const QRect place = fixture.find(u"advice"_s)->geometry();
        fixture.click(u"show-budget"_s);
        QCOMPARE(openPanels(fixture), QStringList{u"budget"_s});
        QTRY_COMPARE_WITH_TIMEOUT(fixture.find(u"budget"_s)->geometry(), place, kPatience);
        fixture.press(keys("Ctrl+5"));
        QCOMPARE(openPanels(fixture), QStringList{u"evaluation"_s});
        fixture.click(u"show-evaluation"_s);
        QVERIFY(openPanels(fixture).isEmpty());

        fixture.showDock(u"budget"_s)->setFloating(true);
        fixture.showDock(u"advice"_s);
        QCOMPARE(openPanels(fixture), QStringList({u"advice"_s, u"budget"_s}));
    }

    void layoutIsRememberedAndReset() {
        {
            WindowFixture first;
            first.click(u"show-budget"_s);
            first.click(u"show-minimap"_s);
            QVERIFY(first.window().close());
        }
        {
            WindowFixture town(town::newOriginalGame(), WindowFixture::Settings::Kept);
            QVERIFY(!openPanels(town).contains(u"budget"));
        }
        WindowFixture second(firstTown(), WindowFixture::Settings::Kept);
        QCOMPARE(openPanels(second), QStringList{u"budget"_s});
        QVERIFY(!second.find(u"minimap"_s)->isVisible());
        second.trigger(u"resetLayout"_s);
        QCOMPARE(openPanels(second), QStringList{u"advice"_s});
        QVERIFY(second.find(u"minimap"_s)->isVisible());

        second.press(Qt::Key_F11);
        QVERIFY(second.window().isFullScreen());
        second.trigger(u"fullScreen"_s);
        QVERIFY(!second.window().isFullScreen());
    }

    void aGuardKeepsTheCityOpen() {
        WindowFixture fixture;
        fixture.window().addLeaveGuard([] { return false; });
        QVERIFY(!fixture.window().startCity(firstTown()));
        QCOMPARE(fixture.city().map.width(), 64);
        fixture.press(keys("Ctrl+Q"));
        QVERIFY(fixture.window().isVisible());
    }

    void throttleSkipsHiddenWidgetsAndMissesNothing() {
        ui::Document document(firstTown());
        QWidget widget;
        QList<Money> seen;
        const auto* throttle =
            new ui::Throttle(document, &widget, [&] { seen.append(document.city().funds); });
        document.run(Command("funds") << 1);
        QVERIFY(seen.isEmpty());
        widget.show();
        for (Money funds = 2; funds <= 50; ++funds)
            document.run(Command("funds") << funds);
        QTRY_VERIFY_WITH_TIMEOUT(!throttle->isPending(), kPatience);
        QCOMPARE(seen, QList<Money>({1, 50}));
    }

    void nothingIsClipped_data() {
        QTest::addColumn<QSize>("size");
        // 1280 x 720 at a scale of 1, 1.5 and 2.
        for (const QSize size : {QSize(1280, 720), QSize(853, 480), QSize(640, 360)})
            QTest::addRow("%d", size.width()) << size;
    }

    void nothingIsClipped() {
        QFETCH(QSize, size);
        Stretcher stretcher;
        QCoreApplication::installTranslator(&stretcher);
        City city = firstTown(10);
        city.name = QString(City::kLongestName, u'W');
        city.funds = 123'456'789;
        WindowFixture fixture(city);
        fixture.window().resize(size);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.window().size(), size);

        const QWidget* bar = fixture.find(u"topBar"_s);
        QVERIFY(bar->isVisible());
        int right = -1;
        for (int i = 0; i < bar->layout()->count(); ++i) {
            if (const QWidget* part = bar->layout()->itemAt(i)->widget(); part && part->isVisible()) {
                QVERIFY(part->x() > right && bar->rect().contains(part->geometry()));
                QVERIFY(!part->inherits("QAbstractButton") || part->width() >= part->sizeHint().width());
                right = part->geometry().right();
            }
        }
        QVERIFY(size.width() > 1000 || fixture.find(u"overlayMenu"_s)->isVisible());

        fixture.view().inspect(CellPos{21, 25});
        for (const QString& name : {u"inspector"_s, u"budget"_s, u"evaluation"_s}) {
            const auto* area = fixture.showDock(name)->findChild<QScrollArea*>();
            fixture.waitUntilIdle();
            QVERIFY2(area->widget()->width() <= area->viewport()->width(), qPrintable(name));
        }
        for (QDockWidget* dock : fixture.window().findChildren<QDockWidget*>())
            fixture.showDock(dock->objectName());
        QCOMPARE(fixture.window().width(), size.width());
        // The smallest is too low for the minimap, a panel and the charts at once.
        QVERIFY(size.height() < 400 || fixture.window().height() == size.height());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
