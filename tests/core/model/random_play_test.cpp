// Any sequence of edits, disasters and ticks keeps the map's invariants, and a twin of the
// city that is saved and loaded at random moments never differs from it.

#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/io/cbor.h"
#include "core/io/city_file.h"
#include "core/map/invariants.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/classic/parameters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/terrain/generator.h"
#include "tests/core/support/classic_cities.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"

#include <QTest>

using namespace holm;
using namespace holm::test;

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
class Player {
public:
    explicit Player(int seed) : random_(Random::seeded(seed)) {}

    Command next(const City& city) {
        switch (random_.below(20)) {
        case 0:
            return commands::setMode(city.mode == Mode::Play && random_.oneIn(2) ? Mode::Edit : Mode::Play);
        case 1: return commands::setFunds(random_.oneIn(4) ? 0 : random_.below(100'000));
        case 2:
            return disasterCommand(static_cast<classic::Disaster>(random_.below(classic::kDisasterCount)));
        case 3: return commands::setParameter("tax", random_.below(21));
        case 4: {
            const Parameter& row =
                classic::kParameters[random_.below(static_cast<int>(std::size(classic::kParameters)))];
            return commands::setParameter(row.key, random_.oneIn(2) ? row.range.least : row.range.most);
        }
        case 5: return {[](City& city) { city.settle(); }};
        case 8:
        case 9:
        case 10:
        case 11: return {[ticks = random_.between(1, 20)](City& city) { city.advance(ticks); }};
        default: return edit(city);
        }
    }

private:
    Command edit(const City& city) {
        const Tool& tool = anyTool(city, random_);
        const CellPos from{random_.below(city.map.width()), random_.below(city.map.height())};
        Draft draft(city);
        useTool(draft, tool, from,
                random_.oneIn(3) ? from : from + CellPos{random_.between(-8, 8), random_.between(-8, 8)});
        return commands::apply(draft.changes());
    }

    Random random_;
};

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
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
        const Map start = city.map;
        Player player(seed);
        Random saves = Random::seeded(seed + 1000);
        for (int step = 0; step < kSteps; ++step) {
            const QByteArray where = "step " + QByteArray::number(step);
            const Command command = player.next(city);
            const City before = city;
            const QString refusal = failureOf([&] { command.run(city); });
            QCOMPARE(failureOf([&] { command.run(twin); }), refusal);
            if (saves.oneIn(4))
                twin = io::decodeCity(io::encodeCity(twin, {}).bytes, {}).city;

            QVERIFY2(refusal.isEmpty() || stateHash(city) == stateHash(before), where.data());
            QCOMPARE(firstFault(city.map), QString());
            QVERIFY2(!city.simulationAs<classic::ClassicSimulation>() || hasTrueIndex(city), where.data());
            QVERIFY2(stateHash(twin) == stateHash(city), where.data());
        }
        QCOMPARE(io::cityToCbor(twin), io::cityToCbor(city));
        QVERIFY(city.tick > 0 && city.map != start);
    }
};

QTEST_GUILESS_MAIN(RandomPlayTest)
#include "random_play_test.moc"
