#include "core/base/error.h"
#include "core/base/keys.h"
#include "core/base/text.h"
#include "core/terrain/rivers.h"
#include "tests/support/scratch.h"

#include <QCryptographicHash>
#include <QTest>

using namespace holm;
using namespace holm::terrain;

// These checks are plain on purpose, and share no code with the generator's own.
namespace {

Settings settingsOf(Preset preset, MapSize size, int seed) {
    Settings settings = defaultSettings(preset);
    settings.size = size;
    settings.seed = seed;
    return settings;
}

bool isWater(const Terrain& terrain, CellPos pos) {
    return terrain[pos] == Ground::Water;
}

/// The sizes of the pieces of water or of land, largest first.
std::vector<int> pieceSizes(Terrain terrain, bool ofWater) {
    std::vector<int> sizes;
    const Ground done = ofWater ? Ground::Grass : Ground::Water;
    for (const CellPos start : terrain.bounds()) {
        if (isWater(terrain, start) != ofWater)
            continue;
        std::vector<CellPos> piece{start};
        terrain[start] = done;
        for (std::size_t i = 0; i < piece.size(); ++i) {
            for (const CellPos side : kSides) {
                if (const CellPos next = piece[i] + side;
                    terrain.contains(next) && isWater(terrain, next) == ofWater) {
                    terrain[next] = done;
                    piece.push_back(next);
                }
            }
        }
        sizes.push_back(static_cast<int>(piece.size()));
    }
    std::ranges::sort(sizes, std::greater());
    return sizes;
}

int largestClearSquare(const Terrain& terrain) {
    Grid<int> sides({terrain.width() + 1, terrain.height() + 1});
    for (const CellPos pos : terrain.bounds())
        if (!isWater(terrain, pos) && terrain[pos] != Ground::Rock)
            sides[pos + CellPos{1, 1}] =
                1 + std::min({sides[pos], sides[pos + CellPos{1, 0}], sides[pos + CellPos{0, 1}]});
    return std::ranges::max(sides.values());
}

QString brokenPromise(const Settings& settings) {
    const Terrain terrain = generate(settings);
    if (terrain.size() != settings.size)
        return u"wrong size"_s;
    int water = 0;
    for (const CellPos pos : terrain.bounds()) {
        water += isWater(terrain, pos) ? 1 : 0;
        if (hasSeaRim(settings.preset) && !terrain.bounds().grown(-1).contains(pos) && !isWater(terrain, pos))
            return u"land on the rim"_s;
        if (pos.x > 0 && pos.y > 0 && isWater(terrain, pos) == isWater(terrain, pos - CellPos{1, 1}) &&
            isWater(terrain, pos) != isWater(terrain, pos - CellPos{1, 0}) &&
            isWater(terrain, pos) != isWater(terrain, pos - CellPos{0, 1}))
            return u"water touches by a corner"_s;
    }
    if (std::abs(100.0 * water / settings.size.area() - settings.water) > 5)
        return u"wrong share of water"_s;
    for (const bool ofWater : {false, true})
        if (const auto sizes = pieceSizes(terrain, ofWater); !sizes.empty() && sizes.back() == 1)
            return u"a lone cell"_s;
    if (largestClearSquare(terrain) < townSide(settings.size))
        return u"no room for a town"_s;
    // Rivers rise inland, so they do not even need bridging.
    if (settings.preset == Preset::Island &&
        pieceSizes(terrain, false).front() * 10 < (settings.size.area() - water) * 9)
        return u"the island is in pieces"_s;
    return {};
}

QByteArray hashOf(const Terrain& terrain) {
    return QCryptographicHash::hash(std::as_bytes(terrain.values()), QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

QString errorOf(const Settings& settings) {
    return test::failureOf([&] { generate(settings); });
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void everyMapKeepsThePromises_data() {
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<int>("seeds");
        const std::vector<std::pair<MapSize, int>> sizes{{{64, 64}, 200}, {{120, 100}, 200}, {{512, 512}, 2},
                                                         {{16, 16}, 50},  {{33, 17}, 50},    {{16, 2048}, 1},
                                                         {{700, 40}, 2}};
        for (const Preset preset : kPresets)
            for (const auto& [size, seeds] : sizes)
                if (preset != Preset::Sea)
                    QTest::addRow("%s %dx%d", qPrintable(keyOf(preset)), size.width, size.height)
                        << settingsOf(preset, size, 0) << (preset == Preset::Flat ? 1 : seeds);
    }
    void everyMapKeepsThePromises() {
        QFETCH(Settings, settings);
        QFETCH(int, seeds);
        for (int seed = 0; seed < seeds; ++seed) {
            settings.seed = seed;
            const QString fault = brokenPromise(settings);
            QVERIFY2(fault.isEmpty(), qPrintable(u"seed %1: %2"_s.arg(seed).arg(fault)));
        }
    }

    void theTownSiteIsAsLargeAsPromised() {
        QCOMPARE(townSide({64, 64}), 12);
        QCOMPARE(townSide({120, 100}), 20);
        QCOMPARE(townSide({512, 512}), 20);
    }

    void anySettingsKeepThePromisesOrAreRefused() {
        Random random = Random::seeded(1);
        int refused = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Settings settings =
                settingsOf(kPresets[seed % 5], {random.between(16, 130), random.between(16, 130)}, seed);
            settings.water = random.between(leastWater(settings.preset, settings.size), kMostWater);
            settings.rock = random.between(0, kMostRock);
            settings.forest = random.between(0, 100 - kMostRock);
            settings.spacing = random.between(kLeastSpacing, kMostSpacing);
            settings.rivers = random.between(0, kMostRivers);
            try {
                const QString fault = brokenPromise(settings);
                QVERIFY2(fault.isEmpty(), qPrintable(u"seed %1: %2"_s.arg(seed).arg(fault)));
            } catch (const Error&) {
                ++refused;
            }
        }
        QVERIFY2(refused <= 15, qPrintable(QString::number(refused)));
    }

    void forestAndRockFollowTheirSettings() {
        for (const auto& [forest, rock] : {std::pair{0, 0}, {10, 20}, {60, 5}}) {
            Settings settings = settingsOf(Preset::Continent, {200, 200}, forest);
            settings.forest = forest;
            settings.rock = rock;
            const Terrain terrain = generate(settings);
            const int land = settings.size.area() - countOf(terrain, Ground::Water);
            QVERIFY(std::abs(100 * countOf(terrain, Ground::Forest) / land - forest) <= 5);
            QVERIFY(std::abs(100 * countOf(terrain, Ground::Rock) / land - rock) <= 3);
        }
    }

    void flatIsAllGrass() {
        QVERIFY(generate(defaultSettings(Preset::Flat)) == Terrain({120, 100}, Ground::Grass));
    }

    void seaIsAllWater() {
        Settings settings = defaultSettings(Preset::Sea);
        QVERIFY(generate(settings) == Terrain({120, 100}, Ground::Water));
        settings.water = 50;
        QVERIFY_THROWS_EXCEPTION(Error, generate(settings));
    }

    void riversReachOpenWaterAndWiden() {
        for (int seed = 0; seed < 20; ++seed) {
            Settings settings =
                settingsOf(Preset::Continent, seed < 18 ? MapSize{120, 100} : MapSize{500, 400}, seed);
            settings.rivers = 0;
            Terrain terrain = generate(settings);
            const std::size_t waters = pieceSizes(terrain, true).size();
            Random random = Random::seeded(seed);
            const std::vector<River> rivers = planRivers(terrain, 6, settings.size.area(), {}, random);
            QVERIFY(rivers.size() >= 3);
            for (const River& river : rivers) {
                QVERIFY(river.radius >= kSpringRadius + (river.isTributary ? 0 : kFine / 4));
                for (const CellPos pos : river.cells)
                    terrain[pos] = Ground::Water;
                // A river that broke off, or stopped short, would be a new piece of water.
                QVERIFY(pieceSizes(terrain, true).size() <= waters);
            }
        }
    }

    /// Shared seeds and the bundled scenarios rely on these. A change here breaks both.
    void seedsGiveTheSameMapsEverywhere() {
        QByteArrayList hashes;
        for (const Preset preset : {Preset::Island, Preset::Archipelago, Preset::Continent, Preset::River})
            hashes += hashOf(generate(settingsOf(preset, {120, 100}, 1)));
        hashes += hashOf(generate(settingsOf(Preset::Island, {64, 64}, 1989)));
        hashes += hashOf(generate(settingsOf(Preset::River, {512, 512}, 7)));
        QCOMPARE(hashes.join(' '), "4f632f5e21fdea4c 94dae4b3f6a161ae ce256efd67b3a40b dc676564e0ef4c0b "
                                   "465efec3ab3c3593 1bb71e6eec396daf");
    }

    void badSettingsAreNamed() {
        QVERIFY(errorOf({.size = {15, 100}}).contains(u"15 × 100"));
        QVERIFY(errorOf({.size = {100'000, 100'000}}).contains(u"2048"));
        QVERIFY(errorOf({.water = 0}).contains(u"Water"));
        QVERIFY(errorOf({.water = 100}).contains(u"Water"));
        QVERIFY(errorOf({.forest = 80, .rock = 30}).contains(u"Forest"));
        QVERIFY(errorOf({.rock = -1}).contains(u"Rock"));
        QVERIFY(errorOf({.spacing = 0}).contains(u"Spacing"));
        QVERIFY(errorOf({.rivers = 11}).contains(u"Rivers"));
    }

    void presetsHaveKeys() {
        QCOMPARE(keysOf<Preset>(kPresets.size()).join(u' '),
                 u"island archipelago continent river flat sea"_s);
    }

    void cancellingGivesNothing() {
        for (int patience = 0; patience < 3; ++patience) {
            int asked = 0;
            QVERIFY(generate({}, {[&] { return ++asked > patience; }}).values().empty());
        }
    }

    void theFramesGoFromSeedsToTheMap() {
        const std::vector<Frame> frames = growthFrames({});
        QVERIFY(frames.front().stage == Stage::Seed);
        QVERIFY(countOf(frames.front().terrain, kUnclaimed) > frames.front().terrain.size().area() / 2);
        for (const Stage stage : {Stage::Grow, Stage::Fight, Stage::Rivers, Stage::Shores})
            QVERIFY(std::ranges::count(frames, stage, &Frame::stage) > 0);
        QVERIFY(frames.back().terrain == generate({}));
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "terrain_test.moc"
