#include "core/base/text.h"
#include "tests/app/support/cli.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

struct Table {
    int status = 0;
    QByteArrayList lines;

    QByteArray at(int row, const char* column) const {
        return lines.value(row).split(',').value(lines.first().split(',').indexOf(column));
    }
};

Table onKowloon(const QString& command, const QString& options) {
    const Outcome outcome = Cli{classicDataFile(u"cities"_s)}.run(command + u" kowloon.cty "_s + options);
    return {outcome.status, outcome.lines()};
}

} // namespace

class ForecastCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theTableIsTheSameOnAnyThreads() {
        const QString options = u"--years 4 --runs 9 --tax 5,12 --police 0,100 --threads "_s;
        const Table table = onKowloon(u"forecast"_s, options + u'1');
        QCOMPARE(table.status, 0);
        QVERIFY(table.lines.first().startsWith("tax,year,population_p10,population_p50,population_p90,"));
        QCOMPARE(table.lines.size(), 1 + 4 * 2 * 2);
        QCOMPARE(table.at(16, "tax") + ' ' + table.at(16, "police_funding"), "12 100");
        QVERIFY(table.at(4, "crime_p10").toDouble() > table.at(8, "crime_p90").toDouble());
        QCOMPARE(onKowloon(u"forecast"_s, options + u'5').lines, table.lines);
    }

    void oneRunIsTheRunWithSeedOne() {
        const QString options = u"--years 3 --tax 9 --no-disasters --csv - "_s;
        const Table forecast = onKowloon(u"forecast"_s, options + u"--runs 1"_s);
        const Table run = onKowloon(u"run"_s, options + u"--seed 1"_s);
        QCOMPARE(run.lines.size(), 4);
        QCOMPARE(forecast.at(3, "year"), run.at(3, "year"));
        for (const QByteArray& column : run.lines.first().split(',').mid(1))
            QCOMPARE(forecast.at(3, (column + "_p50").data()), run.at(3, column.data()));
    }

    void setIsTheLongFormOfAParametersOwnOption() {
        for (const QString& command : {u"run"_s, u"forecast --runs 2"_s}) {
            const auto table = [&](const QString& options) {
                return onKowloon(command, u"--years 3 --csv - "_s + options).lines;
            };
            const QByteArrayList set = table(u"--set tax=15 --set Disasters=off"_s);
            QCOMPARE(set.size(), 4);
            QCOMPARE(set, table(u"--tax 15 --no-disasters"_s));
            QVERIFY(set != table(u"--no-disasters"_s));
        }
    }

    void aChoiceIsTriedByName() {
        const Table table = onKowloon(u"forecast"_s, u"--years 1 --runs 1 --difficulty easy,hard"_s);
        QCOMPARE(table.at(2, "difficulty"), "hard");
        QVERIFY(table.at(1, "cash_flow_p50").toDouble() > table.at(2, "cash_flow_p50").toDouble());
    }

    void aWrongCallIsRefused() {
        for (const char* wrong : {"--years 0", "--runs x", "--tax 5,,7", "--tax 21", "--set tax",
                                  "--set tax=21", "--set taxes=1", "--years 9999 --runs 9999"})
            QCOMPARE(onKowloon(u"forecast"_s, QString::fromLatin1(wrong)).status, 2);
    }
};

QTEST_GUILESS_MAIN(ForecastCommandTest)
#include "forecast_command_test.moc"
