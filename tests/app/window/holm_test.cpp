#include "core/base/text.h"
#include "tests/app/support/cli.h"
#include "tests/support/paths.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace holm;

class HolmTest : public QObject {
    Q_OBJECT

private slots:
    void arguments_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("answer");
        QTest::newRow("help") << u"--help"_s << 0 << u"--sandworm"_s;
        QTest::newRow("all help") << u"--help-all"_s << 0 << u"--sandworm"_s;
        QTest::newRow("version") << u"--version"_s << 0 << u"Holm " HOLM_VERSION ""_s;
        QTest::newRow("unknown") << u"-platform offscreen --bogus"_s << 2 << u"bogus"_s;
        QTest::newRow("two cities") << u"-platform offscreen a.holm b.holm"_s << 2 << u"one city"_s;
    }

    /// With no display, unless the row names a platform.
    void arguments() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, answer);
        const QTemporaryDir home;
        QProcessEnvironment environment;
        environment.insert(u"HOME"_s, home.path());
        environment.insert(u"LANG"_s, u"C.UTF-8"_s);
        QProcess holm;
        holm.setProcessEnvironment(environment);
        holm.setProcessChannelMode(QProcess::MergedChannels);
        holm.start(test::program(u"holm"_s), arguments.split(u' '));
        QVERIFY(holm.waitForFinished());
        const QString output = QString::fromUtf8(holm.readAll());
        QVERIFY2(output.contains(answer), qPrintable(output));
        QCOMPARE(holm.exitCode(), status);
    }

    void aCityOfAnyNameOpens_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("Latin-1") << u"caf\\351"_s;
        QTest::newRow("colon") << u":city"_s;
    }

    /// A city that has opened gets a thumbnail.
    void aCityOfAnyNameOpens() {
        QFETCH(QString, name);
        const QTemporaryDir home;
        const test::Outcome outcome = test::Cli{home.path()}.shell(uR"sh(export HOME=$PWD; n=$(printf '%1')
            mkdir "$n"; cd "$n"; holm-cli new "$n.holm" --terrain flat
            holm -platform offscreen "$n.holm" &
            for _ in $(seq 600); do ls ~/.cache/Holm/Holm/thumbnails/*.png && break; sleep 0.1; done
            kill -KILL $!; wait; cd; rm -r "$n")sh"_s.arg(name));
        QVERIFY2(outcome.output.contains(".png"), qPrintable(outcome.errors));
    }
};

QTEST_GUILESS_MAIN(HolmTest)
#include "holm_test.moc"
