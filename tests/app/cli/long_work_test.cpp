#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/model/state_hash.h"
#include "tests/app/support/cli.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QTest>

#include <csignal>

#include <fcntl.h>
#include <unistd.h>

using namespace holm;
using namespace holm::test;

namespace {

/// Only a failing test waits so long.
constexpr int kPatience = 120'000;

QByteArray nextLine(QProcess& process) {
    while (!process.canReadLine() && process.waitForReadyRead(kPatience)) {
    }
    return process.readLine();
}

/// Whether the process ends by that signal.
bool interrupt(QProcess& process, int signal = SIGINT) {
    return process.state() == QProcess::Running &&
           kill(static_cast<pid_t>(process.processId()), signal) == 0 && process.waitForFinished(kPatience) &&
           process.exitStatus() == QProcess::CrashExit && process.exitCode() == signal;
}

} // namespace

class LongWorkTest : public QObject {
    Q_OBJECT

    Cli cli() const { return {scratch_->path()}; }
    City saved() const { return io::loadCity(*scratch_ / "out.holm").city; }

    std::unique_ptr<Scratch> scratch_;

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        QVERIFY(QFile::copy(classicDataFile(u"cities/haight.cty"_s), *scratch_ / "in.cty"));
    }

    void anInterruptedRunKeepsItsRowsAndItsCity_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("terminate") << SIGTERM;
        QTest::newRow("hang up") << SIGHUP;
    }
    void anInterruptedRunKeepsItsRowsAndItsCity() {
        QFETCH(int, signal);
        QProcess process;
        cli().start(process, u"run in.cty --years 1000000 --csv out.csv --save out.holm"_s);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(*scratch_ / "out.csv").size() > 0, kPatience);
        QVERIFY(interrupt(process, signal));
        const City city = saved();
        QCOMPARE(QString::fromUtf8(process.readAllStandardError()),
                 u"holm-cli: Interrupted in the year %1. The city was saved as far as it got.\n"_s.arg(
                     city.year()));

        City expected = io::loadCity(*scratch_ / "in.cty").city;
        const Tick ticks = city.tick - expected.tick;
        expected.advance(ticks);
        QCOMPARE(stateHash(city), stateHash(expected));
        const Tick years = ticks / city.rules().ticksPerYear;
        QCOMPARE(contentsOf(*scratch_ / "out.csv"),
                 cli().run(u"run in.cty --csv - --years %1"_s.arg(years)).output);
    }

    void rowsArriveBeforeTheEnd() {
        QProcess process;
        cli().start(process, u"run in.cty --years 1000000 --csv -"_s);
        QVERIFY(nextLine(process).startsWith("year,"));
        QVERIFY(nextLine(process).startsWith("2001,"));
        QVERIFY(interrupt(process));
    }

    void aScriptCanBeInterrupted_data() {
        QTest::addColumn<QByteArray>("rest");
        QTest::newRow("in a wait") << QByteArray("wait 10000000\nname Late\n");
        QTest::newRow("with nothing to read") << QByteArray();
        QTest::newRow("in half a line") << QByteArray("name La");
    }
    void aScriptCanBeInterrupted() {
        QFETCH(QByteArray, rest);
        QProcess process;
        cli().start(process, u"run in.cty --script - --years 1000000 --save out.holm"_s);
        process.write("name Early\ninfo\n" + rest);
        QVERIFY(nextLine(process).contains("Early"));
        QVERIFY(interrupt(process));
        QCOMPARE(saved().name, u"Early"_s);
    }

    void aTableThatFailsDoesNotCostTheCity() {
        const Outcome outcome = cli().run(u"run in.cty --years 3 --csv /dev/full --save out.holm"_s);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, u"No space left");
        QCOMPARE(saved().year(), 2003);
        cli().shell(u"holm-cli run in.cty --years 40 --csv - --save out.holm | head -1"_s);
        QCOMPARE(saved().year(), 2040);
    }

    void progressShowsOnATerminal() {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        const auto closer = qScopeGuard([&] { close(terminal); });
        QVERIFY(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        QProcess process;
        process.setStandardErrorFile(QString::fromLatin1(ptsname(terminal)));
        cli().start(process, u"run in.cty --years 1000000"_s);
        QByteArray shown;
        const auto shows = [&](const char* text) {
            for (char letter = 0; read(terminal, &letter, 1) == 1;)
                shown += letter;
            return shown.contains(text);
        };
        QTRY_VERIFY_WITH_TIMEOUT(shows("\rYear ") && shows("(0%)"), kPatience);
        QVERIFY(interrupt(process));
        QTRY_VERIFY_WITH_TIMEOUT(shows("\r\x1b[Kholm-cli: Interrupted"), kPatience);
    }

    /// The script's `info` would show that work had begun.
    void aBadOutputIsFoundBeforeAnyWork() {
        QCOMPARE(cli().shell(u"mkdir folder.holm; ln -s gone/a.holm link.holm"_s).status, 0);
        for (const QString& path :
             {u"folder.holm"_s, u"link.holm"_s, u"in.cty/a.holm"_s, QString(300, u'x') + u".holm"_s})
            for (const QString& option : {u"--save "_s, u"--csv "_s}) {
                const Outcome outcome = cli().run(u"run in.cty --script - "_s + option + path, "info");
                QVERIFY2(outcome.status == 1 && outcome.output.isEmpty(), qPrintable(option + path));
            }
        QVERIFY(!cli().run(u"town --solve mouse --csv folder.holm"_s).errors.contains(u"best"));

        cli().run(u"new town.holm --rules town"_s);
        const Outcome outcome = cli().run(u"run town.holm --years 9 --csv - --save a.cty"_s);
        VERIFY_CONTAINS(outcome.errors, u"Classic rules");
        QCOMPARE(outcome.output, "");
    }

    void anInterruptedForecastKeepsTheFinishedCombinations() {
        const QString forecast = u"forecast in.cty --years 20 --runs 2 --police 0"_s;
        QString everyPercent;
        for (int percent = 1; percent <= 100; ++percent)
            everyPercent += u",%1"_s.arg(percent);
        QProcess process;
        cli().start(process, forecast + everyPercent + u" --tax 7,6,5,4,3,2,1 --csv out.csv"_s);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(*scratch_ / "out.csv").size() > 0, kPatience);
        QVERIFY(interrupt(process));
        const QByteArray table = contentsOf(*scratch_ / "out.csv");
        QVERIFY(table.startsWith(cli().run(forecast + u" --tax 7"_s).output));
        QCOMPARE(table.count('\n') % 20, 1);
        VERIFY_CONTAINS(QString::fromUtf8(process.readAllStandardError()),
                        u"has %1 of the 707"_s.arg(table.count('\n') / 20));
    }

    /// A named pipe holds it up, after the search and before its outputs.
    void anInterruptedSolverStillGivesItsGame() {
        QCOMPARE(cli().shell(u"mkfifo pipe"_s).status, 0);
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        cli().start(process, u"town --solve mouse --script-out pipe"_s);
        QVERIFY(nextLine(process).contains("best"));
        QCOMPARE(kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
        QVERIFY(cli().shell(u"timeout 60 cat pipe"_s).output.contains("plant"));
        QVERIFY(process.waitForFinished(kPatience));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        VERIFY_CONTAINS(QString::fromUtf8(process.readAll()), u"found so far");
    }

    void aForecastNeedsNoMoreThreads() {
        const QString line = u"forecast in.cty --years 2 --runs 5 --threads 1024"_s;
        const Outcome outcome = cli().shell(preload(u"no_threads"_s) + u" holm-cli "_s + line);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output, cli().run(line).output);
    }

    void wantOfMemoryIsAFailureWithAMessage() {
        const auto limited = [&](int megabytes, const QString& line) {
            return cli().shell(u"ulimit -v %1; holm-cli %2"_s.arg(megabytes * 1024).arg(line));
        };
        if (limited(1024, u"--version"_s).status != 0)
            QSKIP("A sanitizer cannot start within a limit on memory.");
        int least = 32;
        while (limited(least, u"--version"_s).status != 0)
            least += 8;
        QCOMPARE(cli().run(u"convert in.cty large.holm --repeat 1024x1024"_s).status, 0);
        for (const QString& line :
             {u"forecast large.holm --years 1 --runs 2"_s, u"run large.holm --years 1 --save out.holm"_s,
              u"render large.holm a.png --cell 2"_s}) {
            Outcome outcome = limited(least, line);
            QCOMPARE(outcome.status, 1);
            for (int more = 4; outcome.status != 0; more += 4) {
                QVERIFY2(outcome.status == 1 && outcome.errors.contains(u"not enough memory"),
                         qPrintable(outcome.errors));
                outcome = limited(least + more, line);
            }
        }
    }
};

QTEST_GUILESS_MAIN(LongWorkTest)
#include "long_work_test.moc"
