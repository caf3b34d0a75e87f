#include "core/base/text.h"
#include "core/io/city_info.h"
#include "core/io/csv.h"
#include "core/model/measures.h"
#include "core/rules/classic/advice.h"
#include "core/rules/rule_sets.h"
#include "tests/core/support/classic_cities.h"
#include "tests/core/support/town_games.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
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
        int measures = 0;
        for (const RuleSet* rules : ruleSets()) {
            for (const Measure& measure : rules->measures) {
                if (!measure.isKept)
                    continue;
                ++measures;
                words += {measure.key, measure.name.text(), measure.definition.text()};
                VERIFY_CONTAINS(manual, u"| %1 | `%2` |"_s.arg(measure.name.text(), measure.key));
                VERIFY_CONTAINS(manual,
                                u"| %1 | %2 |"_s.arg(measure.unit.name.text(), measure.definition.text()));
            }
        }
        // Both have the population.
        QCOMPARE(words.size(), 3 * (measures - 1));
    }

    void aKeyThatTheCommandLineAlsoHasIsTheSameFigure() {
        int matches = 0;
        for (const City& city : {grownCity(), grownTown()}) {
            QJsonObject printed = io::cityInfo(city, {});
            for (const Column& column : columnsOf(city))
                printed[QLatin1StringView(column.key)] = column.value;
            for (const Measure& measure : city.rules().measures) {
                if (!measure.isKept || !printed.contains(measure.key))
                    continue;
                QVERIFY2(printed[measure.key] == measure.value(city), qPrintable(measure.key));
                ++matches;
            }
        }
        QCOMPARE(matches, 7);
    }

    void theRuleSetsShareOnlyThePopulation() {
        const City city = grownCity();
        const City town = grownTown();
        for (const Measure& mine : city.rules().measures)
            for (const Measure& theirs : town.rules().measures)
                QVERIFY2((mine.unit != theirs.unit && mine.key != theirs.key) || theirs.key == kPopulationKey,
                         qPrintable(mine.key));
        for (const City* each : {&city, &town})
            for (const RuleSet* rules : ruleSets())
                for (const Measure& measure : rules->measures)
                    QCOMPARE(each->history.back().knows(measureIndex(each->rules(), measure.key)),
                             measure.isKept && (rules == &each->rules() || measure.key == kPopulationKey));
    }

    void aRuleSetMayHaveAnyNumberOfMeasures() {
        for (const int count : {0, 300}) {
            RuleSet rules = town::ruleSet();
            rules.measures.clear();
            for (int row = 0; row < count; ++row)
                rules.measures.push_back({.key = QString::number(row)});
            History history;
            for (Tick tick = 0; tick < 600; ++tick)
                std::ranges::fill(history.append(tick, rules.measures.size()), static_cast<double>(tick));
            History past;
            past.takeRecordsFrom(history, 299);
            QCOMPARE(past.size(), 300U);
            QCOMPARE(past.back()[measureIndex(rules, u"299")], count == 0 ? Record::kUnknown : 299);
            QVERIFY(!past.back().knows(measureIndex(rules, u"300")));
        }
    }

    void theHistoryStartsWithOneRecordOfTheFirstDate() {
        for (City city : {firstTown(), town::newOriginalGame()}) {
            city.advance(8);
            QCOMPARE(city.rules().yearAt(city.history[0].tick), kFirstYear);
            QVERIFY(city.rules().yearAt(city.history[1].tick) > kFirstYear);
        }
    }

    void theDefinitionsHold() {
        const City city = grownCity();
        const auto now = [&](QStringView key) { return classicMeasure(key)->value(city); };
        const double residents = now(u"residents_people");
        const double jobs = now(u"commercial_jobs") + now(u"industrial_jobs");
        QVERIFY(jobs > 0);
        QCOMPARE(now(kPopulationKey), residents + jobs);
        QCOMPARE(now(u"job_balance"), (jobs - residents) / now(kPopulationKey));
        QCOMPARE(now(u"residential_share") + now(u"commercial_share") + now(u"industrial_share"), 1.0);
        const City town = grownTown();
        double shares = 0;
        for (const QString& kind : {u"residential"_s, u"commercial"_s, u"industrial"_s, u"power"_s})
            shares += town.history.back()[measureIndex(town.rules(), QString(kind + u"_weight_share"_s))];
        QCOMPARE(shares, 1.0);
        QCOMPARE(townMeasure(u"imbalance")->limit, 1.0 * town::kImbalanceLimit / town::kImbalanceUnit);

        QCOMPARE(
            classic::overlayOf("balance")->legend(city).summary,
            u"Whole city: %1 jobs for %2 residents"_s.arg(decimalText(jobs, 0), decimalText(residents, 0)));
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
