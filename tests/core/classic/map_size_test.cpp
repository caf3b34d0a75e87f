// No rule may depend on how large the map is.

#include "core/base/text.h"
#include "core/edit/repeat.h"
#include "core/model/parameters.h"
#include "core/rules/classic/evaluation.h"
#include "tests/core/support/classic_cities.h"

#include <QTest>

using namespace holm;
using namespace holm::classic;
using namespace holm::test;

namespace {

struct Outcome {
    double landValue = 0;
    double score = 0;
};

/// The mean over years 3 to 10, and over the seeds from 1.
Outcome outcomeOf(const City& start, int seeds) {
    Outcome mean;
    for (int seed = 1; seed <= seeds; ++seed) {
        City city = start;
        city.random = Random::seeded(seed);
        city.advance(2 * kTicksPerYear);
        for (int year = 3; year <= 10; ++year) {
            city.advance(kTicksPerYear);
            mean.landValue += simulationOf(city).state.layers.averageLandValue / (8.0 * seeds);
            mean.score += simulationOf(city).state.evaluation.score / (8.0 * seeds);
        }
    }
    return mean;
}

int fireProblemWith(City city, int fires) {
    for (const CellPos pos : city.map.bounds())
        if (!city.map[pos].isWater() && !city.map[pos].isBuilding() && fires-- > 0)
            setCover(city, pos, Cover::Fire);
    evaluate(simulationOf(city), city.random);
    return simulationOf(city).state.evaluation.problems[kFireProblem];
}

} // namespace

class MapSizeTest : public QObject {
    Q_OBJECT

private slots:
    void aRepeatedCityFaresLikeTheSingleOne_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("across");
        QTest::addColumn<int>("down");
        QTest::addColumn<bool>("hasDisasters");
        QTest::newRow("kobe, 14 x 16") << u"kobe"_s << 14 << 16 << false;
        QTest::newRow("haight, 9 x 10, with disasters") << u"haight"_s << 9 << 10 << true;
        // Not the small towns: repeated, they are a city that needs an airport, and lose points for that.
        for (const char* name : {"kyoto", "kowloon", "yokohama", "wetcity", "happisle"})
            QTest::newRow(name) << QString::fromLatin1(name) << 5 << 5 << false;
    }

    void aRepeatedCityFaresLikeTheSingleOne() {
        QFETCH(QString, name);
        QFETCH(int, across);
        QFETCH(int, down);
        QFETCH(bool, hasDisasters);
        City city = classicCity(u"cities/%1.cty"_s.arg(name));
        setParameter(city, kRandomDisasters, hasDisasters);
        const Outcome single = outcomeOf(city, 8);
        city.funds *= across * down;
        const Outcome repeated =
            outcomeOf(repeatedCity(city, {across * city.map.width(), down * city.map.height()}), 1);
        qInfo("land value %.2f, score %.2f", repeated.landValue / single.landValue,
              repeated.score / single.score);
        COMPARE_NEAR(repeated.landValue / single.landValue, 1, 0.15);
        COMPARE_NEAR(repeated.score / single.score, 1, 0.15);
    }

    void aTownHasTheSameCentreAnywhereOnALargeMap() {
        for (const char* name : {"kobe", "haight", "kyoto", "wetcity", "radial", "senri", "happisle"}) {
            const City small = classicCity(u"cities/%1.cty"_s.arg(QLatin1StringView(name)));
            for (const CellPos corner : {CellPos{0, 0}, CellPos{202, 134}, CellPos{280, 300}}) {
                Map map(MapSize{400, 400}, Ground::Water);
                for (const CellPos pos : small.map.bounds())
                    map.set(corner + pos, small.map[pos]);
                City large = newCity(map);
                settleLayers(large);
                for (const CellPos pos : small.map.bounds())
                    QVERIFY2(simulationOf(large).state.layers.distance[corner + pos] ==
                                 simulationOf(small).state.layers.distance[pos],
                             name);
            }
        }
    }

    void aFireWeighsByTheSizeOfTheCityAndNotOfTheMap() {
        const City haight = classicCity(u"cities/haight.cty"_s);
        QCOMPARE(fireProblemWith(haight, 50), 250);
        QCOMPARE(fireProblemWith(repeatedCity(haight, {2048, 2048}), 50), 2);

        City hamlet = flatCity("residential 100 100", {1024, 1024});
        setLevel(hamlet, {101, 101}, 16);
        QCOMPARE(fireProblemWith(hamlet, 50), 250);
    }
};

QTEST_GUILESS_MAIN(MapSizeTest)
#include "map_size_test.moc"
