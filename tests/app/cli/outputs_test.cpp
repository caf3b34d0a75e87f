#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/io/files.h"
#include "tests/app/support/cli.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QTest>

using namespace holm;
using namespace holm::test;

/// What holm-cli does to the files around it.
class OutputsTest : public QObject {
    Q_OBJECT

    Outcome shell(const QString& line) const { return Cli{scratch_->path()}.shell(line); }
    QByteArray file(const char* name) const { return contentsOf(*scratch_ / name); }

    QMap<QString, QByteArray> allFiles() const {
        QMap<QString, QByteArray> files;
        for (const QFileInfo& entry : QDir(scratch_->path()).entryInfoList(QDir::Files | QDir::Hidden))
            files[entry.fileName()] = contentsOf(entry.filePath());
        return files;
    }

    std::unique_ptr<Scratch> scratch_;

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        io::writeFile(*scratch_ / "old.cty", contentsOf(classicDataFile(u"cities/haight.cty"_s)));
        QCOMPARE(shell(u"holm-cli new in.holm --terrain flat && holm-cli new town.holm --rules town && "
                       "cp in.holm other.holm && cp in.holm backup && cp old.cty classic && "
                       "echo info > s.txt && echo eq > k.txt && echo earlier > log && "
                       "ln -s new.holm dangling && ln -s s.txt script.holm && ln -s loop loop"_s)
                     .status,
                 0);
    }

    void aRefusalChangesNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("reason");
        const auto rows = [](const QString& reason, std::initializer_list<const char*> lines) {
            for (const char* line : lines)
                QTest::newRow(line) << QString::fromLatin1(line) << reason;
        };
        rows(u"It is an input"_s,
             {"run - --csv in.holm --force < in.holm", "run /dev/stdin --csv in.holm --force < in.holm",
              "run in.holm --script - --csv s.txt < s.txt", "run in.holm --script s.txt --save script.holm",
              "run in.holm --script s.txt >> s.txt", "run in.holm --csv - >> in.holm",
              "run in.holm --save - >> in.holm", "info in.holm >> in.holm", "convert in.holm - >> in.holm",
              "forecast - --csv in.holm --force < in.holm", "render in.holm - >> in.holm",
              "town --keys - --csv k.txt < k.txt", "town --keys k.txt >> k.txt",
              "town --from - --solve mouse --script-out town.holm --force < town.holm"});
        rows(u"It is the input"_s, {"run - --save old.cty < old.cty"});
        rows(u"different files"_s,
             {"run in.holm --csv dangling --save new.holm", "run in.holm --csv /dev/stdout --save -"});
        rows(u"the same file"_s, {"town --solve keyboard --csv dangling --keys-out new.holm",
                                  "town --solve keyboard --csv /dev/stdout --keys-out -"});
        rows(u"already goes there"_s,
             {"run in.holm --csv log >> log", "run in.holm --csv - --save other.holm >> other.holm"});
        rows(u"It is a city. Add --force"_s,
             {"run in.holm --csv other.holm", "run in.holm --csv old.cty", "run in.holm --csv backup",
              "run in.holm --csv classic", "forecast in.holm --csv other.holm",
              "forecast in.holm >> other.holm", "town --keys k.txt --csv other.holm",
              "town --solve keyboard --keys-out other.holm", "town --solve mouse --script-out other.holm"});
        rows(u"both be standard input"_s, {"town --from - --keys - < town.holm"});
        rows(u"links"_s, {"run in.holm --csv loop"});
    }
    void aRefusalChangesNothing() {
        QFETCH(QString, line);
        QFETCH(QString, reason);
        const auto before = allFiles();
        const Outcome outcome = shell(u"holm-cli "_s + line);
        VERIFY_CONTAINS(outcome.errors, reason);
        QVERIFY(outcome.status > 0);
        QCOMPARE(allFiles(), before);
    }

    void forceLetsATableOrAPictureReplaceACity() {
        VERIFY_CONTAINS(shell(u"cp in.holm a.png; holm-cli render in.holm a.png"_s).errors, u"--force");
        QCOMPARE(file("a.png"), file("in.holm"));
        QCOMPARE(shell(u"holm-cli render in.holm a.png --cell 1 --force && "
                       "holm-cli run in.holm --csv other.holm --force && "
                       "holm-cli forecast in.holm --years 1 --runs 1 --csv backup --force && "
                       "holm-cli town --keys k.txt --csv old.cty --force"_s)
                     .status,
                 0);
        QVERIFY(file("a.png").startsWith("\x89PNG") && file("other.holm").startsWith("year,"));
        QVERIFY(file("backup").startsWith("tax,") && file("old.cty").startsWith("tick,"));
    }

    void aTableOfTheSizeOfAClassicCityIsNoCity() {
        io::writeFile(*scratch_ / "a.csv", QByteArray(file("old.cty").size(), '1'));
        QCOMPARE(shell(u"holm-cli run in.holm --csv a.csv"_s).status, 0);
    }

    void aDescriptorIsAddedTo() {
        const QByteArray table = shell(u"holm-cli run in.holm --years 1 --csv -"_s).output;
        QByteArray expected = file("log");
        for (const QString& output :
             {u"/dev/stdout >> log"_s, u"/dev/stderr 2>> log"_s, u"/dev/fd/5 5>> log"_s}) {
            QCOMPARE(shell(u"holm-cli run in.holm --years 1 --csv "_s + output).status, 0);
            expected += table;
            QCOMPARE(file("log"), expected);
        }
        shell(u"{ echo a; holm-cli run in.holm --years 1 --csv /dev/stdout; echo z; } > log"_s);
        QCOMPARE(file("log"), "a\n" + table + "z\n");
        QCOMPARE(shell(u"holm-cli run in.holm --csv /dev/null > /dev/null"_s).status, 0);
    }

    void aNamedPipeGetsTheWholeTable() {
        const Outcome outcome =
            shell(u"mkfifo pipe; cat pipe & holm-cli run in.holm --years 3 --csv pipe; wait"_s);
        QCOMPARE(outcome.lines().size(), 4);
    }

    void aReplacedFileKeepsItsPermissionsAndItsLinks() {
        QCOMPARE(
            shell(u"chmod 640 log; ln -s log link; holm-cli run in.holm --csv link; stat -c %a log"_s).output,
            "640\n");
        QVERIFY(file("log").startsWith("year,"));
        QCOMPARE(shell(u"holm-cli run in.holm --csv dangling"_s).status, 0);
        QCOMPARE(file("new.holm"), file("log"));
    }

    void nothingElseGetsIntoAPipedFile() {
        const Outcome saved = shell(u"holm-cli run in.holm --script s.txt --save -"_s);
        QCOMPARE(io::decodeCity(saved.output, {}).city.name, u"in"_s);
        VERIFY_CONTAINS(saved.errors, u"state_hash");
        const Outcome played =
            shell(u"holm-cli town --solve mouse --script-out - | holm-cli run town.holm --script -"_s);
        QCOMPARE(played.status, 0);
        VERIFY_CONTAINS(played.errors, u"9686.52");
        QCOMPARE(shell(u"holm-cli town --solve keyboard --keys-out - | holm-cli town --keys -"_s).output,
                 "7947.92\n");
    }

    void aFailedSyncIsAFailure() {
        const auto before = allFiles();
        for (const QString& line : {u"run in.holm --years 1 --save in.holm"_s, u"run in.holm --csv log"_s,
                                    u"render in.holm a.png --cell 1"_s, u"convert in.holm a.cty"_s}) {
            const Outcome outcome = shell(preload(u"no_fsync"_s) + u" holm-cli "_s + line);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.errors, u"No space left");
            QCOMPARE(allFiles(), before);
        }
    }

    void aScriptThatCannotBeReadIsAFailure() {
        QCOMPARE(shell(u"holm-cli run in.holm --script - --save new.holm < ."_s).status, 1);
        QVERIFY(!QFile::exists(*scratch_ / "new.holm"));
    }

    void anyNameOpensAndSaves_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("title");
        QTest::newRow("Latin-1") << u"caf\\351"_s << u"caf\ufffd"_s;
        QTest::newRow("colon") << u":city"_s << u":city"_s;
        QTest::newRow("beyond 16 bits") << u"\U0001F3A0"_s << u"\U0001F3A0"_s;
        QTest::newRow("longest") << QString(250, u'x') << QString(City::kLongestName, u'x');
    }
    void anyNameOpensAndSaves() {
        QFETCH(QString, name);
        QFETCH(QString, title);
        const Outcome outcome =
            shell(uR"sh(set -e; n=$(printf '%1'); mkdir "$n"; cd "$n"; echo tax 3 > "$n.txt"
            holm-cli new "$n.holm" --terrain flat
            holm-cli run "$n.holm" --script "$n.txt" --years 1 --save="$n.holm" --csv "$n.csv"
            holm-cli convert "$n.holm" "../$n/$n.cty"
            holm-cli render "$n.cty" "$n.png" --cell 1
            test -s "$n.csv" -a -s "$n.png" -a $(ls -A | wc -l) = 5
            holm-cli convert "$n.holm" ../new.holm
            if holm-cli new "$n.holm" || holm-cli run "$n.cty" --csv "$n.holm"; then exit 9; fi
            cd ..; rm -r "$n")sh"_s.arg(name));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        const City city = io::loadCity(*scratch_ / "new.holm").city;
        QCOMPARE(city.name, title);
        QCOMPARE(city.year(), 1901);
    }

    void holmsOwnResourcesAreNoFiles() {
        VERIFY_CONTAINS(shell(u"holm-cli run in.holm --script :/cities/sample.txt"_s).errors,
                        u"No such file");
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
