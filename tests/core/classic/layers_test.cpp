// Power and the layers, each with worked numbers.

#include "core/rules/classic/centres.h"
#include "core/rules/classic/density.h"
#include "core/rules/classic/layers.h"
#include "core/rules/classic/traffic.h"
#include "core/script/script.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/tools.h"

#include <QTest>

using namespace holm;
using namespace holm::classic;
using namespace holm::test;

namespace {

int countPower(const City& city, std::uint8_t state) {
    return static_cast<int>(std::ranges::count(simulationOf(city).index.power.cells().values(), state));
}

int emissionOf(const City& city, CellPos pos) {
    return simulationOf(city).index.sources.emission[pos];
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void aPlantPowersItsCapacityNearestFirst() {
        City city = flatCity("coal 0 0\nwire 4 0 899 0", {1000, 16});
        const Power& power = simulationOf(city).index.power;
        QCOMPARE(countPower(city, Power::kLive), 700);
        QCOMPARE(power.cells()[(CellPos{687, 0})], Power::kLive);
        QCOMPARE(power.cells()[(CellPos{688, 0})], Power::kStarved);
        QCOMPARE(power.load(), 912);

        // Capacity is pooled, even from a plant that is not joined up.
        runScript(city, "nuclear 0 10");
        city.settle();
        QCOMPARE(power.capacity(), 2700);
        QCOMPARE(countPower(city, Power::kLive), 928);
    }

    void powerFollowsEditsAtOnce() {
        City city = flatCity("coal 0 0\nwire 4 1 9 1\nresidential 10 0\nresidential 13 3");
        const auto isPowered = [&](CellPos anchor) {
            return simulationOf(city).index.power.reaches(buildingAt(city, anchor));
        };
        QVERIFY(isPowered({11, 1}));
        QVERIFY2(!isPowered({14, 4}), "a corner does not conduct");
        runScript(city, "bulldoze 6 1");
        city.settle();
        QVERIFY(!isPowered({11, 1}) && isPowered({1, 1}));
        runScript(city, "wire 6 1\nwire 13 2");
        QVERIFY(city.simulation().isSettled() && isPowered({11, 1}) && isPowered({14, 4}));
    }

    void localPowerUpdatesEqualAFullSpread() {
        // Near the density at which wires join up, each cell makes or breaks a connection.
        Random random = Random::seeded(1);
        for (const int side : {24, 40, 110}) {
            City city = flatCity("nuclear 2 2\nnuclear 18 18", {side, side});
            for (int plant = 0; side > 100 && plant < 4; ++plant)
                runScript(city, "nuclear 50 " + QByteArray::number(5 * plant));
            for (int round = 0; round < 400; ++round) {
                std::vector<CellChange> changes;
                for (const CellPos pos : city.map.bounds())
                    if (!city.map[pos].isBuilding() && (round == 0 || random.oneIn(side * side / 3)))
                        changes.push_back(
                            {pos, city.map[pos],
                             random.below(100) < 62 ? Cell::network(Ground::Grass, Network::Wire) : Cell{}});
                city.write(changes);
                city.settle();
                QVERIFY(hasTrueIndex(city));
            }
        }
    }

    void smoothing() {
        FineLayer fine(MapSize{8, 8});
        fine.set({0, 2}, 200);
        spread(fine, 1);
        QCOMPARE(std::vector<int>(fine.row(1), fine.row(1) + 4), (std::vector{50, 50, 0, 0}));
        QCOMPARE(fine[(CellPos{6, 0})], 0);
        std::fill_n(fine.writeRow(0), 4, 255);
        std::fill_n(fine.writeRow(1), 4, 255);
        std::fill_n(fine.writeRow(2), 4, 255);
        spread(fine, 1);
        QCOMPARE(fine[(CellPos{2, 2})], 255);

        CoarseLayer coarse(MapSize{24, 24});
        coarse.set({8, 8}, 1000);
        blur(coarse, 1);
        QCOMPARE(std::vector<int>(coarse.row(1), coarse.row(1) + 3), (std::vector{125, 500, 125}));
    }

    void landValueFallsWithDistanceAndPollutionAndRisesWithNature() {
        City city = flatCity("road 10 10");
        ClassicSimulation& sim = simulationOf(city);
        Layers& layers = sim.state.layers;
        const auto valueWith = [&](std::uint8_t distance, std::uint8_t nature, std::uint8_t pollution,
                                   std::uint8_t crime) {
            constexpr CellPos kRoad{10, 10};
            layers.distance.set(kRoad, distance);
            layers.nature.set(kRoad, nature);
            layers.pollution.set(kRoad, pollution);
            layers.crime.set(kRoad, crime);
            updateLandValue(layers, sim.index.sources);
            return int{layers.landValue[kRoad]};
        };
        QCOMPARE(valueWith(0, 0, 0, 0), 136);
        QCOMPARE(valueWith(21, 0, 0, 0), 96);
        QCOMPARE(valueWith(64, 0, 0, 0), 8);
        QCOMPARE(valueWith(21, 45, 30, 190), 111);
        QCOMPARE(valueWith(21, 45, 30, 191), 91);
        QCOMPARE(valueWith(64, 0, 200, 0), 1);
        QCOMPARE(valueWith(0, 240, 0, 0), 250);
        QCOMPARE(layers.landValue[(CellPos{12, 10})], 0);
        QCOMPARE(layers.averageLandValue, 250);
    }

    void natureCountsParksWoodsAndWater() {
        City city = flatCity("park 8 8 9 8\nforest 8 9 11 9\nwater 8 10 9 10\nroad 9 10\nfountain 11 11");
        ClassicSimulation& sim = simulationOf(city);
        updateNature(sim.state.layers, sim.index.sources);
        QCOMPARE(sim.state.layers.nature[(CellPos{8, 8})], 7 * 15 / 2);
        QCOMPARE(sim.state.layers.nature[(CellPos{12, 8})], 7 * 15 / 4 / 2);
    }

    void pollutionComesFromIndustryPlantsAndTraffic() {
        City city =
            flatCity("industrial 2 2\ncoal 11 11\nseaport 21 21\nnuclear 30 2\nroad 40 40 41 40\nrail 40 41");
        QCOMPARE(emissionOf(city, {2, 2}), 0);
        setLevel(city, {3, 3}, 1);
        QCOMPARE(emissionOf(city, {2, 2}), 180);
        QCOMPARE(emissionOf(city, {4, 4}), 45);
        QCOMPARE(emissionOf(city, {11, 11}), 75);
        QCOMPARE(emissionOf(city, {12, 12}), 255);
        QCOMPARE(emissionOf(city, {21, 21}), 100);
        QCOMPARE(emissionOf(city, {30, 2}), 0);
        setCover(city, {50, 2}, Cover::Fire);
        QCOMPARE(emissionOf(city, {50, 2}), 90);

        ClassicSimulation& sim = simulationOf(city);
        const auto exhaust = [&](std::uint8_t before, std::uint8_t after) {
            FineLayer first(city.map.size());
            FineLayer second(city.map.size());
            first.set({40, 40}, before);
            second.set({40, 40}, after);
            updatePollution(sim.state.layers, sim.index.sources, first, second);
            return int{sim.state.layers.pollution[{40, 40}]};
        };
        QCOMPARE(exhaust(27, 100), 0);
        QCOMPARE(exhaust(28, 100), 5 * (100 / 4) / 4);
        QCOMPARE(exhaust(144, 240), 5 * (150 / 4) / 4);
    }

    void crimeFollowsItsFormula() {
        City city = flatCity();
        Layers& layers = simulationOf(city).state.layers;
        const auto crimeWith = [&](std::uint8_t landValue, std::uint8_t density, std::int16_t police) {
            constexpr CellPos kPlace{63, 63};
            layers.landValue.set(kPlace, landValue);
            layers.density.set(kPlace, density);
            layers.police.set(kPlace, police);
            updateCrime(layers);
            return int{layers.crime[kPlace]};
        };
        QCOMPARE(crimeWith(0, 200, 0), 0);
        QCOMPARE(crimeWith(250, 10, 0), 0);
        QCOMPARE(crimeWith(10, 255, 0), 250);
        QCOMPARE(crimeWith(10, 255, 100), 200);
        QCOMPARE(crimeWith(60, 100, 30), 138);
        QCOMPARE(layers.averageCrime, 138);
    }

    void aStationNeedsPowerARoadAndMoney() {
        City city = flatCity("police 29 29");
        const auto cover = [&](const Statement& budget = {}) {
            city.settle();
            return coverOf(Kind::Police, simulationOf(city).index, budget, city.map.size());
        };
        const auto strength = [&] {
            return strengthOf(buildingAt(city, {30, 30}), simulationOf(city).index, 1);
        };
        QCOMPARE(strength(), 250);
        runScript(city, "coal 25 29");
        city.settle();
        QCOMPARE(strength(), 500);
        runScript(city, "road 32 30");
        // At the door's block: 1000, then 500 beside 125s, then 312 beside 125s, then 218.
        QCOMPARE(cover()[(CellPos{32, 30})], 218);
        QCOMPARE(cover({.requested = {0, 0, 100}, .paid = {0, 0, 50}})[(CellPos{32, 30})], 109);
        QCOMPARE(
            city.simulation().reach(city, toolOf("police"), {29, 29}).value_or(Reach{}).field.at({32, 30}),
            218);
    }

    void densitySpreadsFromAnchorsAndSaturates() {
        City city = flatCity("residential 19 19");
        ClassicSimulation& sim = simulationOf(city);
        setLevel(city, {20, 20}, 40);
        updateDensity(sim.state.layers, sim.index.buildings);
        // 254, then five 63s, then 78 beside 31s, then 50, doubled.
        QCOMPARE(sim.state.layers.density[(CellPos{20, 20})], 100);

        runScript(city, "residential 30 30 47 47");
        for (const CellPos lot : CellRect{0, 0, 6, 6})
            setLevel(city, {31 + 3 * lot.x, 31 + 3 * lot.y}, 40);
        updateDensity(sim.state.layers, sim.index.buildings);
        QCOMPARE(sim.state.layers.density[(CellPos{38, 38})], 255);
    }

    void theCentreIsWeightedAndOnALargeMapLocal() {
        const auto distances = [](MapSize size, const QByteArray& more) {
            City city = flatCity("residential 9 9\nindustrial 49 9\n" + more, size);
            setLevel(city, {50, 10}, 1);
            updateDistance(simulationOf(city).state.layers, simulationOf(city).index.buildings);
            return simulationOf(city).state.layers.distance;
        };
        // (10 + 9 * 50) / 10 = 46.
        for (const FineLayer& distance : {distances({64, 64}, {}), distances({600, 64}, "police 499 29")}) {
            QCOMPARE(distance[(CellPos{46, 10})], 0);
            QCOMPARE(distance[(CellPos{11, 21})], 46);
            QCOMPARE(distance[(CellPos{0, 62})], 64);
        }
        QCOMPARE(distances({600, 64}, "police 499 29")[(CellPos{504, 30})], 4);
        QCOMPARE(distances({600, 64}, "police 499 29")[(CellPos{300, 30})], 64);
    }

    void averageTrafficCountsBuiltBlocksPlusOne() {
        FineLayer traffic(MapSize{8, 8});
        FineLayer landValue(MapSize{8, 8});
        for (const int x : {0, 2, 4})
            traffic.set({x, 0}, 100);
        landValue.set({0, 0}, 1);
        landValue.set({2, 0}, 200);
        QCOMPARE(averageTraffic(traffic, landValue), 158);
    }

    void everyOverlayShowsTheCityAndAgreesWithItsParts() {
        City city = firstTown();
        city.advance(10 * kTicksPerYear);
        QCOMPARE(city.rules().overlays.size(), 10);
        for (const Overlay& overlay : city.rules().overlays) {
            const OverlayField whole = overlay.field(city, city.map.bounds());
            QVERIFY2(std::ranges::max(whole.shades.values()) > 0, qPrintable(keyOf(overlay)));
            QVERIFY(!overlay.legend(city).summary.isEmpty());
            const CellRect area{33, 27, 15, 9};
            const OverlayField part = overlay.field(city, area);
            for (const CellPos pos : area)
                QCOMPARE(part.at(pos), whole.at(pos));
        }
        const OverlayField balance = classic::overlayOf("balance")->field(city, city.map.bounds());
        QVERIFY(balance.at({20, 30}) < OverlayField::kMiddle && balance.at({55, 25}) > OverlayField::kMiddle);
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
