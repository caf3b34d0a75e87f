#include "core/base/text.h"
#include "core/io/city_info.h"
#include "core/io/csv.h"
#include "core/model/measures.h"
#include "core/rules/classic/advice.h"
#include "tests/core/support/classic_cities.h"
#include "tests/core/support/town_games.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QSet>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

City grownCity() {
    City city = firstTown();
    city.advance(480);
    return city;
}

City grownTown() {
    City town = afterKeys(town::newOriginalGame(), "eqiqcqrqrq");
    town.advance(200);
    return town;
}

} // namespace

class MeasuresTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English)); }

    void eachHasItsOwnKeyNameAndDefinitionAsInTheManual() {
        const QString manual = QString::fromUtf8(contentsOf(sourceFile(u"docs/measures.md"_s)));
        QSet<QString> words;
        for (const MeasureSpec& spec : allMeasures()) {
            const Measure measure = spec.measure;
            words += {keyOf(measure), nameOf(measure), definitionOf(measure)};
            VERIFY_CONTAINS(manual, u"| %1 | `%2` |"_s.arg(nameOf(measure), keyOf(measure)));
            VERIFY_CONTAINS(manual, u"| %1 | %2 |"_s.arg(nameOf(spec.unit), definitionOf(measure)));
        }
        QCOMPARE(words.size(), 3 * kMeasureCount);
    }

    void aKeyThatTheCommandLineAlsoHasIsTheSameFigure() {
        int matches = 0;
        for (const City& city : {grownCity(), grownTown()}) {
            QJsonObject printed = io::cityInfo(city, {});
            for (const Column& column : city.simulation().columns(city))
                printed[QLatin1StringView(column.key)] = column.value;
            for (const MeasureSpec& spec : allMeasures()) {
                if (!printed.contains(keyOf(spec.measure)))
                    continue;
                QVERIFY2(printed[keyOf(spec.measure)] == city.simulation().record(city)[spec.measure],
                         spec.key);
                ++matches;
            }
        }
        QCOMPARE(matches, 7);
    }

    void theRuleSetsShareOnlyThePopulation() {
        const City city = grownCity();
        const City town = grownTown();
        for (const Measure mine : city.simulation().measures())
            for (const Measure theirs : town.simulation().measures())
                QVERIFY2(unitOf(mine) != unitOf(theirs) || theirs == Measure::Population, describe(mine).key);
        for (const City* each : {&city, &town})
            for (const MeasureSpec& spec : allMeasures())
                QCOMPARE(each->history.back().knows(spec.measure),
                         hasMeasure(each->simulation(), spec.measure));
    }

    void theDefinitionsHold() {
        using enum Measure;
        const City city = grownCity();
        const Record now = city.simulation().record(city);
        const double jobs = now[CommercialJobs] + now[IndustrialJobs];
        QVERIFY(jobs > 0);
        QCOMPARE(now[Population], now[Residents] + jobs);
        QCOMPARE(now[JobBalance], (jobs - now[Residents]) / now[Population]);
        QCOMPARE(now[ResidentialShare] + now[CommercialShare] + now[IndustrialShare], 1.0);
        const Record town = grownTown().history.back();
        QCOMPARE(town[ResidentialWeightShare] + town[CommercialWeightShare] + town[IndustrialWeightShare] +
                     town[PowerWeightShare],
                 1.0);
        QCOMPARE(describe(TownImbalance).limit, 1.0 * town::kImbalanceLimit / town::kImbalanceUnit);

        QCOMPARE(city.simulation().legend(city, Overlay::Balance).summary,
                 u"Whole city: %1 jobs for %2 residents"_s.arg(decimalText(jobs, 0),
                                                               decimalText(now[Residents], 0)));
        VERIFY_CONTAINS(classic::noticeOf({.topic = classic::Topic::NewClass, .detail = 2}).text,
                        u"The population has passed 10,000");
    }

    void spanishGroupsEveryKindOfNumber() {
        QLocale::setDefault(QLocale(QLocale::Spanish, QLocale::Spain));
        QCOMPARE(decimalText(3'428'160, 0), u"3.428.160");
        QCOMPARE(decimalText(-3'428'160.25, 2), u"-3.428.160,25");
        QCOMPARE(decimalText(7947.92, 2), u"7947,92");
        QCOMPARE(numberText(1'000'000'000), u"1.000.000.000");
        QCOMPARE(regrouped(u"Quedan %L1 casillas."_s.arg(4'194'304)), u"Quedan 4.194.304 casillas.");
    }

    void roundedFiguresHaveNoNoise() {
        io::Csv table;
        for (const double figure : {16340.000000000002, -1e-14, 2.0 / 3, 999'999'999'999'999.0,
                                    123'456'789'012'345.3, std::nan("")})
            table.rounded(figure, 4);
        QCOMPARE(table.bytes(), "16340,0,0.6667,999999999999999,123456789012345,");
    }
};

QTEST_GUILESS_MAIN(MeasuresTest)
#include "measures_test.moc"
