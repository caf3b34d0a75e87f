#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/io/files.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/script/commands.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/ui/support/answers.h"
#include "tests/ui/support/look_back.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/charts/comparison.h"
#include "ui/files/background.h"
#include "ui/files/files.h"
#include "ui/files/recent_files.h"
#include "ui/shell/start.h"

#include <QTest>
#include <QtWidgets>

#include <csignal>

#include <sys/stat.h>

using namespace holm;
using namespace holm::test;

namespace {

const QString kOddName = u"<b>=1+1, \"x\""_s;

City smallCity() {
    return classic::newCity(Map(MapSize{32, 32}));
}

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s};
}

QStringList recoveryFiles() {
    return recoveryFolder().entryList({u"*.holm"_s});
}

QTimer* autosaveTimerOf(WindowFixture& holm) {
    return holm.document().findChild<QTimer*>(u"autosaveTimer"_s);
}

/// Makes a change, and lets a minute pass quickly.
bool changeAndAutosave(WindowFixture& holm, const QString& name) {
    const qsizetype before = recoveryFiles().size();
    autosaveTimerOf(holm)->setInterval(1);
    holm.document().run(commands::setName(name));
    return QTest::qWaitFor([&] { return recoveryFiles().size() > before; }, kPatience);
}

/// What this program does when a test starts it again, in order to crash.
int workAndCrash(const QString& path) {
    QCoreApplication::setOrganizationName(u"Holm"_s);
    QCoreApplication::setApplicationName(u"Holm"_s);
    WindowFixture holm(smallCity(), WindowFixture::Settings::Kept);
    if (ui::openCityFile(holm.window(), path) && changeAndAutosave(holm, kOddName))
        std::raise(SIGKILL);
    return 1;
}

/// Likewise, to be ended by a signal long before the minute is up.
int workUntilSignal(int number) {
    QCoreApplication::setOrganizationName(u"Holm"_s);
    QCoreApplication::setApplicationName(u"Holm"_s);
    std::signal(number, SIG_DFL);
    ui::keepWorkOnSignals();
    WindowFixture holm(smallCity(), WindowFixture::Settings::Kept);
    holm.play(1);
    holm.document().run(commands::setName(kOddName));
    if (!lookBack(holm.document(), 0))
        return 1;
    autosaveTimerOf(holm)->stop();
    std::raise(number);
    return QApplication::exec();
}

/// Likewise, to give up on a file that never answers, and quit in the middle of a save.
int quitAfterDeadRead(const QString& deadFile, const QString& path) {
    isolateSettings();
    QTimer canceller;
    canceller.callOnTimeout([] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            QTest::keyClick(dialog, Qt::Key_Escape);
    });
    ui::openFirstWindows(path);
    ui::MainWindow* window = nullptr;
    for (QWidget* widget : QApplication::topLevelWidgets())
        window = window ? window : dynamic_cast<ui::MainWindow*>(widget);
    canceller.start(5);
    if (!window || ui::openCityFile(*window, deadFile))
        return 1;
    canceller.stop();
    window->findChild<ui::charts::Comparison*>()->addFile(deadFile);
    QTimer::singleShot(0, window, [window] {
        window->document().run(commands::setName(kOddName));
        window->findChild<QAction*>(u"save"_s)->trigger();
        window->findChild<QAction*>(u"quit"_s)->trigger();
    });
    return ui::runUntilQuit();
}

void leaveRecoveryFile(const QString& name, const QByteArray& bytes) {
    recoveryFolder().mkpath(u"."_s);
    io::writeFile(recoveryFolder().filePath(name), bytes);
}

void leaveRecoveryCopy(const QString& origin) {
    leaveRecoveryFile(u"left.origin"_s, origin.toUtf8());
    City city = smallCity();
    city.name = u"Recovered"_s;
    io::saveCity(city, recoveryFolder().filePath(u"left.holm"_s));
}

void ageLocks() {
    for (const QFileInfo& info : recoveryFolder().entryInfoList({u"*.lock"_s})) {
        QFile lock(info.filePath());
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime));
    }
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

    /// A window on a saved city, with one change since.
    struct Desk {
        Scratch scratch;
        QString path = scratch / "city.holm";
        WindowFixture holm{smallCity()};
        Answers answers;

        Desk() {
            io::saveCity(smallCity(), path);
            ui::openCityFile(holm.window(), path);
            holm.document().run(commands::setName(kOddName));
        }
        bool isSaved() { return !holm.document().isModified(); }
        void pressSave() {
            QApplication::setActiveWindow(&holm.window());
            holm.press(Qt::CTRL | Qt::Key_S);
        }
    };

    static QString nameIn(const QString& path) { return io::loadCity(path).city.name; }

private slots:
    void savesAndOpensAgain() {
        const Scratch scratch;
        WindowFixture holm;
        Answers answers;
        holm.document().run(commands::setName(kOddName));
        holm.play(9);
        const QString hash = stateHash(holm.city());
        answers.type(scratch / "R&D v1.2");
        holm.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(!holm.window().isWindowModified(), kPatience);
        QCOMPARE(answers.suggestion, u"b =1+1, x.holm"_s);
        QCOMPARE(holm.window().windowFilePath(), scratch / "R&D v1.2.holm");

        QVERIFY(holm.window().startCity(smallCity()));
        QCOMPARE(holm.window().windowFilePath(), QString());
        answers.type(scratch / "R&D v1.2.holm");
        holm.trigger(u"open"_s);
        QCOMPARE(stateHash(holm.city()), hash);
        VERIFY_CONTAINS(holm.window().windowTitle(), kOddName);

        const std::vector<ui::RecentFile> recent = ui::recentFiles();
        QCOMPARE(recent.size(), 1U);
        QCOMPARE(recent[0].name, kOddName);
        QVERIFY(!recent[0].thumbnail.isNull());
        QVERIFY(holm.window().startCity(smallCity()));
        auto* menu = holm.find<QMenu>(u"recentMenu"_s);
        menu->popup({});
        QVERIFY(menu->actions()[0]->text().startsWith(u"R&&D v1.2.holm"));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[0]).center());
        QCOMPARE(stateHash(holm.city()), hash);
        QVERIFY(answers.areGiven());
    }

    void aNameWithoutItsSuffixReplacesNothingUnasked_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("file");
        QTest::newRow("city") << u"saveAs"_s << u"precious.holm"_s;
        QTest::newRow("classic") << u"exportCty"_s << u"precious.cty"_s;
        QTest::newRow("picture") << u"exportPicture"_s << u"precious.png"_s;
        QTest::newRow("terrain") << u"exportTerrain"_s << u"precious.png"_s;
    }

    /// The question must be Holm's own: a desktop's dialog knows nothing of the suffix.
    void aNameWithoutItsSuffixReplacesNothingUnasked() {
        QFETCH(QString, action);
        QFETCH(QString, file);
        Desk desk;
        const QString path = QDir(desk.scratch.path()).filePath(file);
        io::writeFile(path, "precious");
        desk.answers.type(desk.scratch / "precious")
            .click("replacePrompt", "cancel")
            .act("fileDialog", &QWidget::close);
        desk.holm.trigger(action);
        QVERIFY(desk.answers.areGiven());
        VERIFY_CONTAINS(desk.answers.text, file);
        QCOMPARE(contentsOf(path), "precious");

        desk.answers.type(desk.scratch / "precious").click("replacePrompt", "replace");
        desk.holm.trigger(action);
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(path) != "precious", kPatience);
    }

    void aDamagedFileLeavesTheOpenCityAlone() {
        Desk desk;
        io::writeFile(desk.scratch / "<i>cut.holm", contentsOf(desk.path).chopped(3));
        desk.answers.click("fileFailure", "ok");
        QVERIFY(!ui::openCityFile(desk.holm.window(), desk.scratch / "<i>cut.holm"));
        VERIFY_CONTAINS(desk.answers.text, u"<i>cut.holm”. It is cut short.");
        QCOMPARE(desk.holm.city().name, kOddName);
        QCOMPARE(desk.holm.window().windowFilePath(), desk.path);
        QVERIFY(desk.answers.areGiven() && !desk.isSaved());
    }

    void aFailedSaveIsToldAndOffersSaveAs() {
        Desk desk;
        const QByteArray old = contentsOf(desk.path);
        desk.answers.click("saveFailure", "cancel");
        {
            const FileSizeLimit full(64);
            desk.pressSave();
            std::ignore = QTest::qWaitFor([&] { return desk.answers.areGiven(); }, kPatience);
        }
        VERIFY_CONTAINS(desk.answers.text, u"File too large");
        QCOMPARE(contentsOf(desk.path), old);
        QVERIFY(desk.holm.window().isWindowModified());

        const Scratch elsewhere;
        QVERIFY(desk.scratch.remove());
        desk.answers.click("unsavedPrompt", "saveChanges").click("saveFailure", "cancel");
        QVERIFY(!desk.holm.window().close());
        desk.answers.click("unsavedPrompt", "saveChanges")
            .click("saveFailure", "saveElsewhere")
            .type(elsewhere / "safe");
        QVERIFY(desk.holm.window().close());
        QCOMPARE(nameIn(elsewhere / "safe.holm"), kOddName);
        QVERIFY(desk.answers.areGiven());
    }

    void changesMadeDuringASaveStayUnsaved() {
        Desk desk;
        desk.pressSave();
        desk.holm.document().run(commands::setName(u"Later"_s));
        QTRY_VERIFY_WITH_TIMEOUT(desk.holm.toasts().join(u' ').contains(u"Saved"), kPatience);
        QCOMPARE(nameIn(desk.path), kOddName);
        QVERIFY(!desk.isSaved());
    }

    void leavingAsksAboutUnsavedWork() {
        Desk desk;
        desk.holm.document().setRunning(true);
        desk.answers.click("unsavedPrompt", "cancel").click("unsavedPrompt", "cancel");
        QVERIFY(!desk.holm.window().close());
        QVERIFY(!desk.holm.window().startCity(smallCity()));
        VERIFY_CONTAINS(desk.answers.text, kOddName);
        QVERIFY(desk.holm.document().isRunning());

        // Opening the very file that is being saved to gives what was just saved.
        desk.answers.click("unsavedPrompt", "saveChanges");
        QVERIFY(ui::openCityFile(desk.holm.window(), desk.path));
        QCOMPARE(desk.holm.city().name, kOddName);

        desk.holm.document().run(commands::setName(u"Not wanted"_s));
        desk.answers.click("unsavedPrompt", "discardChanges");
        QVERIFY(desk.holm.window().close());
        QCOMPARE(nameIn(desk.path), kOddName);
        QVERIFY(desk.answers.areGiven());
    }

    void aFileThatChangedOnDiskIsNotReplacedSilently() {
        Desk desk;
        io::writeFile(desk.path, "someone else's");
        desk.answers.click("changedOnDiskPrompt", "cancel");
        desk.pressSave();
        QCOMPARE(contentsOf(desk.path), "someone else's");
        desk.answers.click("changedOnDiskPrompt", "replace");
        desk.pressSave();
        QTRY_VERIFY_WITH_TIMEOUT(desk.isSaved(), kPatience);
        desk.holm.document().run(commands::setName(u"Again"_s));
        desk.pressSave();
        QTRY_VERIFY_WITH_TIMEOUT(desk.isSaved(), kPatience);
        QCOMPARE(nameIn(desk.path), u"Again"_s);
        QVERIFY(desk.answers.areGiven());
    }

    void aNameThatIsNotUtf8IsWatchedAndRemembered() {
        const Scratch scratch;
        const QString path = scratch.path() + io::fromNativePath("/caf\xe9.holm");
        const auto tidy = qScopeGuard([&] { std::filesystem::remove(io::nativePath(path)); });
        io::saveCity(smallCity(), path);
        WindowFixture holm;
        QVERIFY(ui::openCityFile(holm.window(), path));
        // As the next start of the program would read them.
        QSettings settings;
        settings.sync();
        io::writeFile(scratch / "copy.ini", contentsOf(settings.fileName()));
        settings.setValue("files/recent",
                          QSettings(scratch / "copy.ini", QSettings::IniFormat).value("files/recent"));
        QCOMPARE(ui::recentFiles().size(), 1U);
        QCOMPARE(ui::recentFiles()[0].path, path);

        io::writeFile(path, "someone else's");
        Answers answers;
        answers.click("changedOnDiskPrompt", "cancel");
        holm.trigger(u"save"_s);
        QVERIFY(answers.areGiven());
        QCOMPARE(io::readFile(path, 100), "someone else's");

        QVERIFY(changeAndAutosave(holm, kOddName));
        holm.document().file().writeRecoveryCopy();
        const QString copy = recoveryFolder().filePath(recoveryFiles().first());
        QCOMPARE(ui::RecoverySlot{copy.chopped(5)}.origin(), path);
    }

    void aDroppedClassicCityIsImportedAndNeverSavedOver() {
        const Scratch scratch;
        const QByteArray original = contentsOf(classicDataFile(u"cities/ndulls.cty"_s));
        io::writeFile(scratch / "DULL.CTY", original);
        WindowFixture holm;
        Answers answers;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(scratch / "DULL.CTY")});
        const QPoint middle = holm.window().rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&holm.window(), &enter);
        QApplication::sendEvent(&holm.window(), &drop);
        QTRY_COMPARE_WITH_TIMEOUT(holm.city().name, u"DULL"_s, kPatience);
        VERIFY_CONTAINS(holm.find<QLabel>(u"fileNotes"_s)->text(), u"20154");
        holm.click(u"closeFileNotes"_s);
        QVERIFY(!holm.find(u"fileNotes"_s)->isVisible());

        holm.play(1);
        answers.type(scratch / "out").type(scratch / "picture").type(scratch / "DULL");
        holm.trigger(u"exportCty"_s);
        holm.trigger(u"exportPicture"_s);
        QVERIFY(io::loadCity(scratch / "out.cty").city.map == holm.city().map);
        QCOMPARE(QImage(scratch / "picture.png").size(), QSize(1920, 1600));
        QVERIFY(holm.document().isModified());
        holm.trigger(u"save"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!holm.document().isModified(), kPatience);
        QCOMPARE(answers.suggestion, u"DULL.holm"_s);
        QCOMPARE(contentsOf(scratch / "DULL.CTY"), original);
        QVERIFY(answers.areGiven());
    }

    void aCrashedCityIsRecovered() {
        const Scratch scratch;
        isolateSettings();
        io::saveCity(smallCity(), scratch / "city.holm");
        QCOMPARE(
            QProcess::execute(QCoreApplication::applicationFilePath(), {u"--crash"_s, scratch / "city.holm"}),
            -1);
        QCOMPARE(nameIn(scratch / "city.holm"), QString());

        WindowFixture holm(smallCity(), WindowFixture::Settings::Kept);
        Answers answers;
        answers.click("recoveryPrompt", "later").click("recoveryPrompt", "recover");
        QVERIFY(!ui::askAboutRecovery(holm.window()));
        QVERIFY(ui::askAboutRecovery(holm.window()));
        VERIFY_CONTAINS(answers.text, kOddName);
        QCOMPARE(holm.city().name, kOddName);
        QVERIFY(holm.window().isWindowModified());
        QCOMPARE(recoveryFiles().size(), 1);

        answers.type(scratch / "recovered");
        holm.trigger(u"save"_s);
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 0, kPatience);
        QCOMPARE(nameIn(scratch / "recovered.holm"), kOddName);
        QVERIFY(answers.areGiven());
    }

    void aSignalLeavesARecoveryCopy() {
        for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
            isolateSettings();
            QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(),
                                       {u"--signal"_s, QString::number(number)}),
                     -1);
            QCOMPARE(recoveryFiles().size(), 1);
            QCOMPARE(nameIn(recoveryFolder().filePath(recoveryFiles().first())), kOddName);
        }
    }

    void quitWaitsForASaveButNotForADeadFile() {
        const Scratch scratch;
        io::saveCity(smallCity(), scratch / "city.holm");
        QCOMPARE(mkfifo(qPrintable(scratch / "dead.holm"), S_IRWXU), 0);
        QProcess holm;
        holm.start(QCoreApplication::applicationFilePath(),
                   {u"--dead"_s, scratch / "dead.holm", scratch / "city.holm"});
        QVERIFY(holm.waitForFinished(kPatience));
        QVERIFY(holm.exitStatus() == QProcess::NormalExit && holm.exitCode() == 0);
        QCOMPARE(nameIn(scratch / "city.holm"), kOddName);
    }

    void aLockThatNobodyHoldsHidesNoCopy() {
        for (const char* lock : {"", "1\nholm\nelsewhere\n0123456789abcdef\nfedcba9876543210\n"}) {
            WindowFixture holm;
            leaveRecoveryCopy({});
            leaveRecoveryFile(u"left.lock"_s, lock);
            ageLocks();
            Answers answers;
            answers.click("recoveryPrompt", "recover");
            QVERIFY(ui::askAboutRecovery(holm.window()));
            QCOMPARE(holm.city().name, u"Recovered"_s);
        }
    }

    void aFileThatWasAskedForOpensBesideARecoveredCity() {
        const Scratch scratch;
        City asked = smallCity();
        asked.name = u"Asked"_s;
        io::saveCity(asked, scratch / "asked.holm");
        for (const bool isItsOwnCopy : {false, true}) {
            isolateSettings();
            leaveRecoveryCopy(isItsOwnCopy ? scratch / "asked.holm" : QString());
            Answers answers;
            answers.click("recoveryPrompt", "recover");
            ui::openFirstWindows(scratch / "asked.holm");
            QStringList names;
            for (QWidget* widget : QApplication::topLevelWidgets()) {
                if (auto* window = dynamic_cast<ui::MainWindow*>(widget)) {
                    names += window->document().city().name;
                    window->deleteLater();
                }
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            names.sort();
            QCOMPARE(names.join(u' '), isItsOwnCopy ? u"Recovered"_s : u"Asked Recovered"_s);
        }
    }

    void savingThePastLeavesThePresentInTheRecoveryCopy() {
        Desk desk;
        desk.holm.document().run(commands::setName({}));
        desk.holm.play(1);
        desk.holm.document().run(commands::setName(kOddName));
        QVERIFY(lookBack(desk.holm.document(), 0));
        desk.pressSave();
        QTRY_VERIFY_WITH_TIMEOUT(!desk.holm.toasts().isEmpty(), kPatience);
        // Not by the autosave that comes a minute later anyway.
        autosaveTimerOf(desk.holm)->stop();
        QCOMPARE(nameIn(desk.path), QString());
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, kPatience);
        QCOMPARE(nameIn(recoveryFolder().filePath(recoveryFiles().first())), kOddName);
    }

    void fileWorkLeavesTheThreadsThatQtPaintsWithFree() {
        QWidget window;
        bool isElsewhere = false;
        QVERIFY(ui::workOnFile(window, {}, ui::Wait::ToTheEnd, [&] {
            const QThread* thread = QThread::currentThread();
            isElsewhere = thread != window.thread() && !QThreadPool::globalInstance()->contains(thread);
        }));
        QVERIFY(isElsewhere);
    }

    void twoWindowsKeepTheirAutosavesApart() {
        WindowFixture first;
        const Answers answers;
        QCOMPARE(autosaveTimerOf(first)->interval(), 60'000);
        QVERIFY(changeAndAutosave(first, u"First"_s));
        const QStringList firstFiles = recoveryFiles();
        ageLocks();
        {
            WindowFixture second(smallCity(), WindowFixture::Settings::Kept);
            QVERIFY(!ui::askAboutRecovery(second.window()));
            QVERIFY(changeAndAutosave(second, u"Second"_s));
        }
        QCOMPARE(recoveryFiles(), firstFiles);
        QVERIFY(!autosaveTimerOf(first)->isActive());
        QVERIFY(answers.areGiven());
    }

    void aLogoutThatAllowsNoQuestionsKeepsTheCity() {
        const Desk desk;
        auto* manager = qApp->findChild<QSessionManager*>();
        QVERIFY(manager && !manager->allowsInteraction());
        emit qApp->commitDataRequest(*manager);
        QCOMPARE(recoveryFiles().size(), 1);
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (QApplication::arguments().value(1) == u"--crash")
        return workAndCrash(QApplication::arguments().value(2));
    if (QApplication::arguments().value(1) == u"--signal")
        return workUntilSignal(QApplication::arguments().value(2).toInt());
    if (QApplication::arguments().value(1) == u"--dead")
        return quitAfterDeadRead(QApplication::arguments().value(2), QApplication::arguments().value(3));
    FilesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "files_test.moc"
