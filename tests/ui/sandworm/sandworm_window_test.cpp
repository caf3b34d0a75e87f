#include "core/base/text.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/russian_keys.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/sandworm/field.h"
#include "ui/sandworm/sandworm_window.h"

#include <QLabel>
#include <QPointer>
#include <QTest>

using namespace holm;
using namespace holm::ui;

namespace {

SandwormField& fieldOf(const SandwormWindow& window) {
    return *static_cast<SandwormField*>(window.findChild<QWidget*>(u"sandwormField"_s));
}

QString figure(const SandwormWindow& window, const char* name) {
    return window.findChild<QLabel*>(QString::fromLatin1(name))->text();
}

} // namespace

class SandwormWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::isolateSettings(); }

    void theMouseAimsAndFiresAndTheBestScoreIsKept() {
        SandwormWindow window;
        window.game().rocks[{5, 47}] = 1;
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, test::kPatience));
        const QPoint point = fieldOf(window).mapTo(&window, fieldOf(window).pointOf({5, 48}));
        QTest::keyClick(&window, Qt::Key_P);
        QTest::mouseMove(window.windowHandle(), point);
        QTRY_VERIFY_WITH_TIMEOUT((window.game().shooter == CellPos{5, 48}), test::kPatience);
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, point);
        QTRY_COMPARE_WITH_TIMEOUT(figure(window, "sandwormScore"), u"3"_s, test::kPatience);
        QCOMPARE(figure(window, "sandwormLives"), u"3"_s);

        SandwormWindow next;
        next.show();
        QCOMPARE(figure(next, "sandwormBest"), u"3"_s);
    }

    void eachGameWaitsUntilThePlayerIsReady() {
        SandwormWindow window;
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, test::kPatience));
        QTest::keyClick(&window, Qt::Key_Alt);
        QCOMPARE(fieldOf(window).accessibleDescription(), u"Ready?"_s);
        QCOMPARE(window.game().frames, 0);
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(window.game().frames > 0, test::kPatience);

        window.game().phase = sandworm::Phase::GameOver;
        window.game().frames = sandworm::kGameOverFrames - 1;
        QTRY_COMPARE_WITH_TIMEOUT(fieldOf(window).accessibleDescription(), u"Ready?"_s, test::kPatience);
        QTest::keyClick(&window, Qt::Key_Space);
        QCOMPARE(fieldOf(window).accessibleDescription(), QString());
    }

    void theKeysStepPauseAndFillTheScreen() {
        SandwormWindow window;
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, test::kPatience));
        QTest::keyClick(&window, Qt::Key_Left);
        QTRY_VERIFY_WITH_TIMEOUT((window.game().shooter == CellPos{19, 49}), test::kPatience);
        QTest::keyClick(&window, Qt::Key_P);
        QCOMPARE(fieldOf(window).accessibleDescription(), u"Paused"_s);
        test::pressInRussian(&window, 'p');
        QCOMPARE(fieldOf(window).accessibleDescription(), QString());
        window.game().lives = 1;
        window.game().worms = {{{{17, 49}}}};
        QTRY_COMPARE_WITH_TIMEOUT(fieldOf(window).accessibleDescription(), u"Game over"_s, test::kPatience);
        for (const bool isFull : {true, false}) {
            QTest::keyClick(&window, Qt::Key_Return, Qt::AltModifier);
            QCOMPARE(window.isFullScreen(), isFull);
        }
    }

    void theCityWaitsUntilEscClosesTheGame() {
        test::WindowFixture fixture;
        for (const bool wasRunning : {true, false}) {
            fixture.document().setRunning(wasRunning);
            fixture.trigger(u"sandworm"_s);
            const QPointer window = fixture.find<SandwormWindow>(u"sandwormWindow"_s);
            QVERIFY(window->isVisible() && !fixture.document().isRunning());
            QTest::keyClick(window, Qt::Key_Escape);
            QTRY_VERIFY_WITH_TIMEOUT(window.isNull(), test::kPatience);
            QCOMPARE(fixture.document().isRunning(), wasRunning);
        }
    }
};

QTEST_MAIN(SandwormWindowTest)
#include "sandworm_window_test.moc"
