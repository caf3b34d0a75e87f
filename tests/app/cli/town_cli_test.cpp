#include "core/base/text.h"
#include "tests/app/support/cli.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace holm;
using namespace holm::test;

class TownCliTest : public QObject {
    Q_OBJECT

    /// Runs `holm-cli` in the scratch folder, and returns its exit status.
    int run(const QString& line, const QByteArray& input = {}) {
        const Outcome outcome = Cli{scratch_.path()}.run(line, input);
        lines_ = outcome.lines();
        errors_ = outcome.errors;
        return outcome.status;
    }

    Scratch scratch_;
    QByteArrayList lines_;
    QString errors_;

private slots:
    void replaysARecordingWithItsColumns() {
        const QByteArrayList recorded =
            contentsOf(sourceFile(u"tests/data/town/edges.csv"_s)).trimmed().split('\n');
        QCOMPARE(run(u"town --keys - --csv -"_s, contentsOf(sourceFile(u"tests/data/town/edges.keys"_s))), 0);
        QCOMPARE(lines_.size(), recorded.size());
        QCOMPARE(lines_.first(), recorded.first().trimmed());
        for (qsizetype row = 1; row < recorded.size(); ++row)
            for (int column = 0; const QByteArray& field : recorded[row].split(','))
                QVERIFY(std::abs(lines_[row].split(',').at(column++).toDouble() - field.toDouble()) < 0.001);
    }

    void aShortKeyFileIdlesAndAWrongKeyIsRefused() {
        QCOMPARE(run(u"town --keys -"_s, "\xEF\xBB\xBF"
                                         "EQ IQ CQ\r\nRQ RQ\r\n"),
                 0);
        QCOMPARE(lines_.last(), "270.34");
        QCOMPARE(run(u"town --keys - --csv never.csv"_s, "eqi#"), 1);
        VERIFY_CONTAINS(errors_, u"position 4");
        QVERIFY(!QFile::exists(scratch_ / "never.csv"));
    }

    void theSolversKeysAndScriptScoreTheOptima() {
        QCOMPARE(run(u"town --solve keyboard --keys-out best.keys"_s), 0);
        QCOMPARE(lines_.last(), "7947.92");
        QCOMPARE(run(u"town --keys best.keys"_s), 0);
        QCOMPARE(lines_.last(), "7947.92");

        QCOMPARE(run(u"town --solve mouse --script-out best.txt"_s), 0);
        QCOMPARE(lines_.last(), "9686.52");
        QCOMPARE(run(u"new start.holm --rules town"_s), 0);
        QCOMPARE(run(u"run start.holm --script best.txt --save end.holm"_s), 0);
        QCOMPARE(run(u"town --from end.holm --keys -"_s), 0);
        QCOMPARE(lines_.last(), "9686.52");
    }

    void solvesOtherIslandsAndPositions() {
        const QString island = u"town --size 6x5 --funds 33 --cursor 0,4 "_s;
        QCOMPARE(run(island + u"--keys - --solve keyboard --keys-out rest.keys"_s, "eqe"), 0);
        const QByteArray promised = lines_.last();
        QVERIFY(promised.toDouble() > 100);
        QVERIFY(contentsOf(scratch_ / "rest.keys").startsWith("eqe"));
        QCOMPARE(run(island + u"--keys rest.keys"_s), 0);
        QCOMPARE(lines_.last(), promised);

        QCOMPARE(run(u"new free.holm --rules town --size 64x64 --terrain flat"_s), 0);
        QCOMPARE(run(u"town --from free.holm --solve mouse"_s), 0);
        VERIFY_CONTAINS(errors_, u"guess");
    }

    void wrongCallsAreNamed() {
        for (const char* options : {"--solve pen", "--solve mouse --keys-out k", "--keys - --script-out s",
                                    "--solve mouse --cursor 16,0", "--solve mouse --funds -1", "--csv a",
                                    "--solve keyboard --csv same --keys-out same"})
            QVERIFY2(run(u"town "_s + QString::fromLatin1(options)) == 2, options);
        QCOMPARE(run(u"new classic.holm --terrain flat"_s), 0);
        QCOMPARE(run(u"town --from classic.holm --solve mouse"_s), 1);
        VERIFY_CONTAINS(errors_, u"Town rules");
    }
};

QTEST_GUILESS_MAIN(TownCliTest)
#include "town_cli_test.moc"
