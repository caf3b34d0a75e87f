#include "core/rules/classic/disasters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/classic/traffic.h"
#include "core/rules/town/simulation.h"
#include "tests/support/tools.h"
#include "tests/ui/render/frames.h"

#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

/// The pixels that scenery, marks and actors add to the bare map.
int addedPixels(
    const City& city, double time,
    const std::function<bool(QPoint, QColor)>& counts = [](QPoint, QColor) { return true; }) {
    const Camera camera = wholeOf(city.map, 16);
    return changedPixels(frameOf(camera, {.city = &city, .showsMarks = false, .time = time}),
                         frameOf(camera, {.map = &city.map}), counts);
}

} // namespace

/// What moves and glows on the map.
class SceneryTest : public QObject {
    Q_OBJECT

private slots:
    void carsShowTheTraffic() {
        Map map({60, 5});
        fill(map, {0, 2, 60, 1}, Cell::network(Ground::Grass, Network::Road));
        City city = classic::newCity(map);
        const auto carsAt = [&](int traffic) {
            for (const CellPos pos : map.bounds())
                classic::simulationOf(city).state.layers.traffic.set(pos, static_cast<std::uint8_t>(traffic));
            return addedPixels(city, 1) + addedPixels(city, 9);
        };
        QCOMPARE(carsAt(0), 0);
        const int light = carsAt(classic::kLightTraffic);
        QVERIFY(light > 0);
        QVERIFY(carsAt(classic::kHeavyTraffic) > 2 * light);
        QCOMPARE(addedPixels(city, 5, [](QPoint at, QColor) { return at.y() / 16 != 2; }), 0);
    }

    void trainsRunOnRails() {
        Map map({40, 5});
        fill(map, {0, 2, 40, 1}, Cell::network(Ground::Grass, Network::Rail));
        const City city = classic::newCity(map);
        int seen = 0;
        for (int time = 0; time < 60; time += 6) {
            seen += addedPixels(city, time) > 100 ? 1 : 0;
            QCOMPARE(addedPixels(city, time, [](QPoint at, QColor) { return at.y() / 16 != 2; }), 0);
        }
        QVERIFY(seen >= 5);
    }

    void shipsSailOnlyWhereThereIsWater() {
        Map map({30, 30});
        put(map, {12, 12}, classic::Kind::Seaport);
        QCOMPARE(addedPixels(classic::newCity(map), 3), 0);
        fill(map, {16, 0, 14, 30}, {Ground::Water});
        QVERIFY(addedPixels(classic::newCity(map), 3, [](QPoint at, QColor) { return at.x() >= 16 * 16; }) >
                100);
    }

    void anAirportHasAPlaneAndAHelicopter() {
        Map map({46, 46});
        put(map, {20, 20}, classic::Kind::Airport);
        const City city = classic::newCity(map);
        QVERIFY(addedPixels(city, 4, [](QPoint, QColor colour) { return colour.lightness() > 230; }) > 30);
        QVERIFY(addedPixels(city, 4,
                            [](QPoint, QColor colour) { return colour.red() > colour.green() + 70; }) > 8);
    }

    void chimneysSmoke() {
        Map map({10, 10});
        put(map, {3, 3}, classic::Kind::Coal);
        City city = classic::newCity(map);
        city.settle();
        QVERIFY(addedPixels(city, 2) > 100);
    }

    void everyDisasterIsSeenToMove() {
        using classic::Disaster;
        const Camera camera{8, {}, {200, 200}};
        const auto check = [&](const City& city) {
            QVERIFY(addedPixels(city, 0) > 20);
            QVERIFY(frameOf(camera, {.city = &city, .time = 0.1}) !=
                    frameOf(camera, {.city = &city, .time = 0.4}));
        };
        for (const Cover hazard : {Cover::Fire, Cover::Flood, Cover::Radiation}) {
            Map map({20, 20});
            fill(map, {9, 9, 2, 2}, {Ground::Grass, hazard});
            check(classic::newCity(map));
        }
        for (const Disaster kind :
             {Disaster::Tornado, Disaster::Monster, Disaster::Earthquake, Disaster::Explosion}) {
            City city = classic::newCity(Map({20, 20}));
            auto& disasters = classic::simulationOf(city).state.disasters;
            if (kind == Disaster::Tornado || kind == Disaster::Monster)
                disasters.roamers.push_back({kind, {10, 10}, {9, 10}});
            else
                disasters.shocks.push_back({kind, {10, 10}, 3});
            check(city);
        }
    }

    void aTownIsDarkUntilItHasAPlant() {
        Map map({16, 11});
        put(map, {2, 2}, town::coverOf(town::kHome));
        const auto darkened = [&] {
            return addedPixels(town::newFreeTown(map), 0,
                               [](QPoint at, QColor) { return QRect(32, 32, 16, 16).contains(at); });
        };
        QCOMPARE(darkened(), 16 * 16);
        put(map, {12, 2}, town::coverOf(town::kPlant));
        QCOMPARE(darkened(), 0);
        QVERIFY(addedPixels(town::newOriginalGame(), 0, [](QPoint at, QColor) { return at.x() / 16 == 9; }) >
                20);
    }
};

QTEST_MAIN(SceneryTest)
#include "scenery_test.moc"
