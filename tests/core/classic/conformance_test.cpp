// Holds Holm to what the original engine does. docs/classic-rules.md has the method.

#include "core/base/text.h"
#include "core/model/parameters.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

using Row = QMap<QByteArray, QByteArray>;

QList<Row> tableOf(const QString& name) {
    const QByteArrayList lines = contentsOf(sourceFile(u"tests/data/"_s + name)).simplified().split(' ');
    const QByteArrayList header = lines[0].split(',');
    QList<Row> rows;
    for (const QByteArray& line : lines.mid(1)) {
        Row& row = rows.emplace_back();
        for (qsizetype column = 0; const QByteArray& value : line.split(','))
            row[header[column++]] = value;
    }
    return rows;
}

/// Each column over years 11 to 30, and over the seeds from 1.
QMap<QByteArray, double> meansOf(const City& start, int seeds) {
    QMap<QByteArray, double> means;
    for (int seed = 1; seed <= seeds; ++seed) {
        City city = start;
        city.random = Random::seeded(seed);
        city.advance(10 * classic::kTicksPerYear);
        for (int year = 11; year <= 30; ++year) {
            city.advance(classic::kTicksPerYear);
            for (const Column& column : columnsOf(city))
                means[column.key] += column.value / (20 * seeds);
        }
    }
    return means;
}

/// The same for the city and the tax of a row of a reference table.
const QMap<QByteArray, double>& meansOf(const Row& reference) {
    static QMap<QByteArray, QMap<QByteArray, double>> known;
    auto& means = known[reference["file"] + reference["tax"]];
    if (means.isEmpty()) {
        City city = classicCity(QString::fromLatin1(reference["file"]));
        setParameter(city, "tax", reference["tax"].toInt());
        means = meansOf(city, 8);
    }
    return means;
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void cityMatchesTheOriginalEngine_data() {
        QTest::addColumn<Row>("reference");
        const QList<Row> rows = tableOf(u"classic.csv"_s) + tableOf(u"classic-tax-10.csv"_s);
        QCOMPARE(rows.size(), 23 + 8);
        for (const Row& row : rows)
            QTest::newRow((row["city"] + " at " + row["tax"]).data()) << row;
    }

    void cityMatchesTheOriginalEngine() {
        QFETCH(Row, reference);
        const auto means = meansOf(reference);

        const QList<Row> tolerances = tableOf(u"classic-tolerances.csv"_s);
        QCOMPARE(tolerances.size(), 10);
        for (const Row& tolerance : tolerances) {
            const QByteArray column = tolerance["column"];
            const double expected = reference[column].toDouble();
            const double allowed = std::max(
                {tolerance["relative"].toDouble() * std::abs(expected), tolerance["absolute"].toDouble(),
                 tolerance["sds"].toDouble() * reference[column + "_sd"].toDouble()});
            QVERIFY2(
                means.contains(column) && std::abs(means[column] - expected) <= allowed,
                (column + " is " + QByteArray::number(means[column]) + ", not " + reference[column]).data());
        }
    }

    void citiesMatchItInTheMean_data() {
        QTest::addColumn<QString>("table");
        QTest::newRow("7%") << u"classic.csv"_s;
        QTest::newRow("10%") << u"classic-tax-10.csv"_s;
    }

    /// An error that all cities share can hide within the margin of each.
    void citiesMatchItInTheMean() {
        QFETCH(QString, table);
        const QList<Row> rows = tableOf(table);
        for (const char* column :
             {"population", "residents", "commerce", "industry", "land_value", "score"}) {
            double ratio = 0;
            for (const Row& row : rows)
                ratio += meansOf(row)[column] / row[column].toDouble() / static_cast<double>(rows.size());
            qInfo("%s %.3f", column, ratio);
            COMPARE_NEAR(ratio, 1, 0.04);
        }
    }

    void firstTownCostsAndGrowsAsInTheOriginal() {
        const City town = firstTown();
        QCOMPARE(flatCity().funds - town.funds, 9630);
        const double population = meansOf(town, 16)["population"];
        qInfo("population %.0f", population);
        COMPARE_NEAR(population, 8000, 1000);
    }

    void everyPackagedCityRunsForThirtyYears() {
        const QStringList files = QDir(classicDataFile(u"cities"_s)).entryList({u"*.cty"_s});
        QCOMPARE(files.size(), 24);
        for (const QString& file : files) {
            City city = classicCity(u"cities/"_s + file);
            const int start = city.year();
            city.advance(30 * classic::kTicksPerYear);
            QCOMPARE(city.year(), start + 30);
            QVERIFY2(hasTrueIndex(city), qPrintable(file));
        }
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
