// Any sequence of gestures, disasters and ticks keeps the map's invariants, and a twin of the city that is
// saved and loaded at random moments never differs from it. The gestures go through the window's own tools.

#include "core/edit/clipboard.h"
#include "core/io/cbor.h"
#include "core/io/city_file.h"
#include "core/map/invariants.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"
#include "core/script/script.h"
#include "core/terrain/generator.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/document/view_state.h"
#include "ui/tools/tool_catalogue.h"

#include <QTest>

using namespace holm;
using namespace holm::test;
using namespace holm::ui;

namespace {

constexpr int kSteps = 400;

City startingCity(const QString& kind, int seed) {
    terrain::Settings settings = terrain::defaultSettings(terrain::Preset::River);
    settings.size = {45, 38};
    settings.seed = seed;
    if (kind == u"classic")
        return classic::newCity(Map(terrain::generate(settings)), classic::Difficulty::Hard, seed);
    if (kind == u"imported")
        return io::loadCity(classicDataFile(seed % 2 == 0 ? u"cities/kowloon.cty"_s : u"res/snro.333"_s))
            .city;
    return kind == u"town" ? town::newOriginalGame() : town::newFreeTown(Map(terrain::generate(settings)));
}

/// Picks what a player might do next, whether or not it is allowed.
class RandomPlayer {
public:
    explicit RandomPlayer(int seed) : random_(Random::seeded(seed)) {}

    Tick nextWait() { return random_.oneIn(5) ? random_.between(1, 20) : 0; }

    Command next(const City& city) {
        switch (random_.below(16)) {
        case 0:
            return commands::setMode(city.mode == Mode::Play && random_.oneIn(2) ? Mode::Edit : Mode::Play);
        case 1: return Command("funds") << (random_.oneIn(4) ? 0 : random_.below(100'000));
        case 2:
            return disasterCommand(static_cast<classic::Disaster>(random_.below(classic::kDisasterCount)));
        case 3: return Command("tax") << random_.below(21);
        case 4:
            return Command("fund") << std::array{"transport", "fire", "police"}[random_.below(3)]
                                   << random_.below(101);
        case 5:
            state_.setTool(static_cast<Utility>(random_.between(int(Utility::Paste), int(Utility::Smooth))));
            break;
        default: state_.setTool(keyOf(anyTool(city, random_)));
        }
        return gesture(city);
    }

private:
    Command gesture(const City& city) {
        state_.setOption(&ToolOptions::shape,
                         static_cast<PaintShape>(random_.below(random_.oneIn(8) ? 5 : 4)));
        state_.setOption(&ToolOptions::isSquare, random_.oneIn(2));
        state_.setOption(&ToolOptions::scatters, random_.oneIn(3));
        state_.setWidth(random_.between(1, 6));
        const auto anywhere = [&] {
            return CellPos{random_.between(-2, city.map.width() + 1),
                           random_.between(-2, city.map.height() + 1)};
        };
        if (state_.holds(Utility::Paste)) {
            const CellRect area =
                CellRect::square(nearestIn(city.map.bounds(), anywhere()), random_.between(1, 12));
            state_.setClipboard(turned(copyOf(city.map, area), static_cast<Turn>(random_.below(3))));
        }

        Gesture gesture{{anywhere()},
                        true,
                        random_.oneIn(3),
                        random_.oneIn(2) ? Axis::EastWest : Axis::NorthSouth,
                        random_.next() >> 40};
        for (int moves = random_.below(4); moves > 0; --moves)
            gesture.path.push_back(gesture.to() + CellPos{random_.between(-6, 6), random_.between(-6, 6)});
        return makeTool(state_, view_, city)->preview(gesture, city).command;
    }

    Random random_;
    ToolState state_{nullptr};
    ViewState view_;
};

bool hasTrueIndex(City city) {
    city.settle();
    const auto* sim = city.simulationAs<classic::ClassicSimulation>();
    return sim == nullptr || sim->index == classic::Index(city.map);
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolateSettings(); }

    void nothingBreaksAndSavingChangesNothing_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("seed");
        for (const auto& [kind, seeds] :
             {std::pair("classic", 12), {"imported", 2}, {"town", 6}, {"free town", 6}})
            for (int seed = 0; seed < seeds; ++seed)
                QTest::addRow("%s %d", kind, seed) << QString::fromLatin1(kind) << seed;
    }

    void nothingBreaksAndSavingChangesNothing() {
        QFETCH(QString, kind);
        QFETCH(int, seed);
        City city = startingCity(kind, seed);
        City twin = city;
        City scripted = city;
        RandomPlayer player(seed);
        Random saves = Random::seeded(seed + 1000);
        QString script;

        for (int step = 0; step < kSteps; ++step) {
            const Command command = player.next(city);
            const QByteArray where =
                "step " + QByteArray::number(step) + ": " + command.text().left(80).toUtf8();
            const City before = city;
            const QString refusal = failureOf([&] { perform(city, command); });
            QCOMPARE(failureOf([&] { perform(twin, command); }), refusal);
            QVERIFY2(!refusal.contains(u"has the form") && !refusal.contains(u"whole number"), where.data());
            QVERIFY2(refusal.isEmpty() || stateHash(city) == stateHash(before), where.data());
            if (refusal.isEmpty())
                script += command.text() + u'\n';

            if (const Tick ticks = player.nextWait(); ticks > 0 && city.canAdvance()) {
                city.advance(ticks);
                twin.advance(ticks);
                script += u"wait %1\n"_s.arg(ticks);
            }
            if (saves.oneIn(20))
                city.settle();
            if (saves.oneIn(4))
                twin = io::decodeCity(io::encodeCity(twin, {}).bytes, {}).city;

            QCOMPARE(firstFault(city.map), QString());
            QVERIFY2(hasTrueIndex(city), where.data());
            QVERIFY2(stateHash(twin) == stateHash(city), where.data());
        }
        QCOMPARE(io::cityToCbor(twin), io::cityToCbor(city));
        QVERIFY(city.tick > 0 && city.map != scripted.map);

        // A script shares one draft between its lines, and must still come to the same city.
        runScript(scripted, script.toUtf8());
        QCOMPARE(io::cityToCbor(scripted), io::cityToCbor(city));
    }
};

QTEST_MAIN(RandomPlayTest)
#include "random_play_test.moc"
