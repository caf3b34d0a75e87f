#include "core/base/text.h"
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
};

QTEST_GUILESS_MAIN(HolmTest)
#include "holm_test.moc"
