// On a screen of 640 x 400, which is 1280 x 800 at a scale of 2.

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/rules/town/simulation.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/land/dialogs.h"
#include "ui/scenarios/chooser.h"
#include "ui/toolkit/screen_room.h"

#include <QTest>
#include <QtWidgets>

using namespace holm;
using namespace holm::test;

class SmallScreenTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(QGuiApplication::primaryScreen()->size(), QSize(640, 400)); }

    void leavingFullScreenAfterARestartFits() {
        isolateSettings();
        {
            ui::MainWindow first(firstTown());
            first.setWindowState(Qt::WindowNoState);
            first.setGeometry(first.screen()->geometry());
            first.show();
            first.findChild<QAction*>(u"fullScreen"_s)->trigger();
            QVERIFY(first.close());
        }
        ui::MainWindow second(firstTown());
        QVERIFY(second.isFullScreen());
        const QSize size = second.normalGeometry().size();
        QCOMPARE(size.boundedTo(ui::roomFor(second)), size);
        QVERIFY(size.width() > 600);
    }

    void everyDialogFits_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("action");
        // German has the longest words.
        for (const char* language : {"en", "de"})
            for (const char* action :
                 {"newCity", "open", "saveAs", "resizeMap", "cityDetails", "importTerrain", "scenarios",
                  "saveAsScenario", "forecast", "preferences", "help", "shortcuts", "about", "sandworm",
                  "townResult", "townHallOfFame"})
                QTest::addRow("%s %s", language, action)
                    << QString::fromLatin1(language) << QString::fromLatin1(action);
    }

    void everyDialogFits() {
        QFETCH(QString, language);
        QFETCH(QString, action);
        installLanguage(language);
        City city = action.startsWith(u"town") ? town::newOriginalGame() : firstTown();
        if (action == u"townResult")
            city.advance(town::kGameTicks);
        else if (action != u"forecast")
            city.mode = Mode::Edit;
        WindowFixture fixture(city);

        // By a timer, because some dialogs do not return until they are closed.
        QSize size;
        QTimer watch;
        watch.callOnTimeout([&] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (window->isVisible() && window != &fixture.window()) {
                    size = window->size().expandedTo(window->minimumSize());
                    window->close();
                }
            }
        });
        watch.start(20);
        if (action == u"importTerrain")
            ui::showImport(fixture.window(), fixture.window().grab().toImage());
        else
            fixture.trigger(action);
        QTRY_VERIFY_WITH_TIMEOUT(size.isValid(), kPatience);
        QCOMPARE(size, size.boundedTo(QSize(636, 376)));
    }

    void theScenariosFolderDialogFits() {
        isolateSettings();
        ui::ScenarioChooser chooser(nullptr);
        QSize size;
        QTimer watch;
        watch.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                size = dialog->size();
                dialog->reject();
            }
        });
        watch.start(20);
        chooser.findChild<QPushButton*>(u"findOriginals"_s)->click();
        QVERIFY(size.isValid());
        QCOMPARE(size, size.boundedTo(QSize(636, 376)));
    }
};

int main(int argc, char** argv) {
    QTemporaryFile screens;
    if (!screens.open())
        return 1;
    screens.write(R"({"screens": [{"name": "small", "width": 640, "height": 400}]})");
    screens.close();
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + screens.fileName().toLocal8Bit());
    const QApplication application(argc, argv);
    SmallScreenTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "small_screen_test.moc"
