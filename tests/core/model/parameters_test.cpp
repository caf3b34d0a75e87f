#include "core/model/parameters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/rule_sets.h"
#include "tests/support/scratch.h"

#include <QRegularExpression>
#include <QTest>

using namespace holm;
using namespace holm::test;

class ParametersTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowIsSound() {
        const QRegularExpression plainKey(u"^[a-z][a-z0-9_]*$"_s);
        for (const RuleSet* rules : ruleSets()) {
            for (const Parameter& row : rules->parameters) {
                QVERIFY2(plainKey.match(QString::fromLatin1(row.key)).hasMatch(), row.key);
                QVERIFY2(findParameter(*rules, row.key) == &row, row.key);
                QVERIFY2(!row.name.text().isEmpty() && row.description.text().endsWith(u'.'), row.key);
                for (const double value : {row.range.least, row.range.byDefault, row.range.most})
                    QVERIFY2(row.valueOf(row.wordOf(value)) == value, row.key);
            }
        }
    }

    void aFractionIsWrittenExactly() {
        constexpr Parameter kRate{"rate", {}, range::real(-1, 1e9, 0.02)};
        for (const double value : {0.1 + 0.2, 1e-7, -1.0 / 3, 1e9})
            QVERIFY(kRate.valueOf(kRate.wordOf(value)) == value);
        QCOMPARE(kRate.wordOf(0.02), u"0.02"_s);
        QCOMPARE(kRate.wordOf(kRate.valueOf(u"-0")), u"0"_s);
        for (const QString& wrong : {u""_s, u"nan"_s, u"inf"_s, u"-1.01"_s, u"1,500"_s, u"5%"_s})
            VERIFY_CONTAINS(failureOf([&] { kRate.valueOf(wrong); }),
                            u"rate takes a number from -1 to 1000000000");
    }

    void aRefusedValueChangesNothing() {
        City city = classic::newCity(Map(MapSize{16, 16}));
        for (const double wrong : {-1.0, 21.0, 7.5, std::nan("")})
            VERIFY_CONTAINS(failureOf([&] { setParameter(city, "tax", wrong); }), u"from 0 to 20");
        VERIFY_CONTAINS(failureOf([&] { setParameter(city, "difficulty", 3); }), u"easy, medium, hard");
        QCOMPARE(parameterValue(city, "tax"), 7);
        QVERIFY(city.history.markers().empty());
    }

    void aCopyOfACityHasItsOwnValues() {
        const City city = classic::newCity(Map(MapSize{16, 16}));
        City copy = city;
        setParameter(copy, "fire_funding", 5);
        QCOMPARE(parameterValue(city, "fire_funding"), 100);
        QCOMPARE(parameterValue(City(copy), "fire_funding"), 5);
    }
};

QTEST_GUILESS_MAIN(ParametersTest)
#include "parameters_test.moc"
