#include "core/base/text.h"
#include "core/io/files.h"
#include "tests/app/support/cli.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace holm;
using namespace holm::test;

class CliTest : public QObject {
    Q_OBJECT

    Outcome cli(const char* line, const QByteArray& input = {}, const QString& locale = u"C.UTF-8"_s) const {
        return Cli{scratch_->path(), locale}.run(QString::fromUtf8(line), input);
    }

    QJsonObject infoOf(const char* name) const {
        return QJsonDocument::fromJson(cli(("info " + QByteArray(name)).data()).output).object();
    }

    std::unique_ptr<Scratch> scratch_;

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        io::writeFile(*scratch_ / "haight.cty", contentsOf(classicDataFile(u"cities/haight.cty"_s)));
        io::writeFile(*scratch_ / "town.txt", contentsOf(sourceFile(u"tests/data/first-town.txt"_s)));
    }

    void helpAndVersion() {
        QCOMPARE(cli("--version").output, "holm-cli " HOLM_VERSION "\n");
        QVERIFY(cli("--help").output.contains("convert"));
        const Outcome help = cli("run --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.startsWith("Usage: holm-cli run CITY") && help.output.contains("--no-disasters"));
    }

    void aWrongCallIsTwoAndAFailureOne() {
        for (const char* wrong :
             {"", "fly", "info", "info a b", "info a --loud", "new a.txt", "new a.holm --size 9999x20",
              "new a.holm --size 64", "new a.holm --terrain moon", "new a.holm --seed -1",
              "new a.holm --headed", "new a.holm --set moon=1", "new a.holm --rules town --difficulty hard",
              "run haight.cty --tax 21", "run haight.cty --years 1.5", "run haight.cty --years",
              "render haight.cty a.png --overlay x", "render haight.cty a.jpg"}) {
            const Outcome outcome = cli(wrong);
            QVERIFY2(outcome.status == 2 && outcome.output.isEmpty() && !outcome.errors.isEmpty(), wrong);
        }
        for (const char* failing :
             {"info gone.holm", "info town.txt", "new gone/a.holm", "run haight.cty --script gone",
              "convert haight.cty a.cty --repeat 240x200", "run haight.cty --csv haight.cty"}) {
            const Outcome outcome = cli(failing);
            QVERIFY2(outcome.status == 1 && outcome.output.isEmpty() && outcome.errors.contains(u'“'),
                     failing);
        }
        QCOMPARE(QDir(scratch_->path()).entryList(QDir::Files).size(), 2);
    }

    void anOptionNamesOneRangeAndItIsTrue_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("wrong");
        QTest::addColumn<QString>("least");
        QTest::addColumn<QString>("most");
        const auto row = [](const char* line, const QString& wrong, const QString& least,
                            const QString& most) {
            QTest::newRow(line) << QString::fromLatin1(line) << wrong.split(u' ') << least << most;
        };
        row("new - --water", u"0 9 91 x"_s, u"10"_s, u"90"_s);
        row("new - --terrain river --water", u"4 91"_s, u"5"_s, u"90"_s);
        row("new - --terrain flat --water", u"-1 91"_s, u"0"_s, u"90"_s);
        row("new - --terrain flat --size", u"0x0 15x16 16x2049"_s, u"16x16"_s, u"2048x2048"_s);
        row("run haight.cty --seed", u"-1 18446744073709551616"_s, u"0"_s, u"18446744073709551615"_s);
        row("run haight.cty --tax", u"-1 21"_s, u"0"_s, u"20"_s);
        row("convert haight.cty - --repeat", u"0x0 120x99 2049x100"_s, u"120x100"_s, u"2048x2048"_s);
    }
    void anOptionNamesOneRangeAndItIsTrue() {
        QFETCH(QString, line);
        QFETCH(QStringList, wrong);
        QFETCH(QString, least);
        QFETCH(QString, most);
        const auto with = [&](const QString& value) {
            return Cli{scratch_->path()}.run(line + u' ' + value);
        };
        for (const QString& value : wrong)
            VERIFY_CONTAINS(with(value).errors, u"from %1 to %2,"_s.arg(least, most));
        QCOMPARE(with(least).status, 0);
        QCOMPARE(with(most).status, 0);
    }

    void skipsAreToldOnStandardError() {
        cli("new a.holm --terrain flat");
        const Outcome outcome = cli("run a.holm --script -", "park 5 5\nrail 0 5 9 5\n");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.errors, u"script: Line 2: Skipped 1 cell");
    }

    void newMakesWhatWasAskedFor() {
        QCOMPARE(cli("new Île.holm").status, 0);
        const QJsonObject island = infoOf("Île.holm");
        QCOMPARE(island[u"name"], u"Île"_s);
        QCOMPARE(island[u"rules"], u"classic"_s);
        QCOMPARE(island[u"width"], 120);
        QCOMPARE(island[u"year"], 1900);
        QCOMPARE(island[u"funds"], 20'000);
        QCOMPARE(island[u"tax"], 7);
        QCOMPARE(island[u"buildings"][u"church"], 0);

        cli("new flat.holm --terrain flat --size 30x20 --difficulty hard");
        QCOMPARE(infoOf("flat.holm").value(u"cells").toObject(), (QJsonObject{{u"grass"_s, 600}}));
        QCOMPARE(infoOf("flat.holm").value(u"funds"), 5000);

        cli("new set.holm --terrain flat --size 30x20 --set difficulty=hard");
        QCOMPARE(infoOf("set.holm").value(u"state_hash"), infoOf("flat.holm").value(u"state_hash"));
        cli("new sea.holm --terrain sea --size 30x20 --no-disasters");
        QCOMPARE(infoOf("sea.holm").value(u"cells").toObject(), (QJsonObject{{u"water"_s, 600}}));
        QCOMPARE(infoOf("sea.holm").value(u"disasters"), false);

        cli("new town.holm --rules town");
        QCOMPARE(infoOf("town.holm").value(u"width"), 16);
        const QByteArray table = cli("run town.holm --script - --years 200 --csv -", "plant 1 1").output;
        QVERIFY(table.startsWith("year,population,imbalance,size,funds\n"));
        QCOMPARE(table.count('\n'), 101);
    }

    void nothingIsOverwrittenWithoutForce() {
        const QByteArray original = contentsOf(*scratch_ / "haight.cty");
        for (const char* refused :
             {"new haight.cty", "convert haight.cty haight.cty", "run haight.cty --save ./haight.cty"}) {
            VERIFY_CONTAINS(cli(refused).errors, u"--force");
            QCOMPARE(contentsOf(*scratch_ / "haight.cty"), original);
        }
        QCOMPARE(cli("run haight.cty --years 1 --save haight.cty --force --headed").status, 0);
        QCOMPARE(contentsOf(*scratch_ / "haight.cty").size(), 27'248);
        QCOMPARE(cli("convert haight.cty a.HOLM").status, 0);
        QCOMPARE(cli("run a.HOLM --years 1 --save a.HOLM").status, 0);
        QCOMPARE(infoOf("a.HOLM").value(u"year"), 2002);
    }

    void twoOutputsCannotBeOneFile() {
        for (const char* refused :
             {"run haight.cty --save a.holm --csv a.holm", "run haight.cty --save a.holm --csv ./a.holm",
              "run haight.cty --save - --csv -", "town --solve keyboard --keys-out a.holm --csv ./a.holm"}) {
            QVERIFY2(cli(refused).status == 2, refused);
            QVERIFY(!QFile::exists(*scratch_ / "a.holm"));
        }
        QVERIFY(QDir(scratch_->path()).mkdir(u"tables"_s));
        QCOMPARE(cli("run haight.cty --save a.holm --csv tables/a.holm").status, 0);
    }

    void aSaveInAnotherProcessChangesNothing() {
        cli("run haight.cty --seed 3 --years 40 --save whole.holm");
        cli("run haight.cty --seed 3 --years 17 --save part.holm");
        QVERIFY(infoOf("part.holm").value(u"state_hash") != infoOf("whole.holm").value(u"state_hash"));
        cli("run part.holm --years 23 --save part.holm");
        QCOMPARE(infoOf("part.holm").value(u"year"), 2040);
        QCOMPARE(infoOf("part.holm"), infoOf("whole.holm"));
    }

    void theTableIsTheSameInEveryLocale() {
        const char* line = "run haight.cty --seed 1 --tax 7 --funds 1000000 --no-disasters --years 3 --csv -";
        const QByteArray table = cli(line).output;
        QVERIFY(table.startsWith("year,population,residents,commerce,industry,land_value,crime,pollution,"
                                 "traffic,score,funds,cash_flow\n2001,"));
        QCOMPARE(table.count('\n'), 4);
        QCOMPARE(cli(line, {}, u"de_DE.UTF-8"_s).output, table);
    }

    void aRefusedLineSavesNothing() {
        cli("new a.holm --terrain flat");
        const Outcome outcome =
            cli("run a.holm --script - --save b.holm --csv b.csv", "coal 1 1\ncoal 1 1\n");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, u"Line 2");
        QVERIFY(!QFile::exists(*scratch_ / "b.holm") && !QFile::exists(*scratch_ / "b.csv"));
    }

    void aProgramCanPlayThroughAPipe() {
        cli("new a.holm --terrain flat");
        QProcess process;
        Cli{scratch_->path()}.start(process, u"run a.holm --script -"_s);
        const auto ask = [&](const char* lines) {
            process.write(lines);
            while (!process.canReadLine() && process.waitForReadyRead(60'000)) {
            }
            return QJsonDocument::fromJson(process.readLine());
        };
        QCOMPARE(ask("info\n")[u"funds"], 20'000);
        QCOMPARE(ask("coal 1 1\ninfo\n")[u"buildings"][u"coal"], 1);
        QCOMPARE(ask("wait 7\r\ninfo\r\n")[u"tick"], 7);
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 0);
    }

    void citiesCanBePiped() {
        const QByteArray city = cli("convert haight.cty - --repeat 240x100").output;
        QCOMPARE(QJsonDocument::fromJson(cli("info -", city).output)[u"width"], 240);
        const QByteArray damaged = contentsOf(classicDataFile(u"cities/ndulls.cty"_s));
        QVERIFY(!QJsonDocument::fromJson(cli("info -", damaged).output)[u"notes"].toArray().isEmpty());
        for (const QByteArray& nameless : {damaged, cli("new - --terrain flat").output})
            QCOMPARE(QJsonDocument::fromJson(cli("info -", nameless).output)[u"name"], u""_s);
    }

    void renderDrawsWithoutADisplay() {
        QCOMPARE(cli("render haight.cty plain.png --cell 8").status, 0);
        const QImage plain(*scratch_ / "plain.png");
        QCOMPARE(plain.size(), QSize(960, 800));
        for (const char* line : {"render haight.cty - --cell 8 --overlay power",
                                 "render haight.cty - --cell 8 --overlay land-value"}) {
            const QImage tinted = QImage::fromData(cli(line).output);
            QCOMPARE(tinted.size(), plain.size());
            QVERIFY2(tinted != plain, line);
        }
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
