#include "core/rules/town/keys.h"
#include "core/rules/town/solver.h"
#include "core/script/commands.h"
#include "tests/core/support/town_games.h"

#include <QTest>

#include <map>

using namespace holm;
using namespace holm::test;
using namespace holm::town;

namespace {

QString scoreOf(Population population) {
    return QString::number(thousandsOf(population), 'f', 2);
}

Population demonstrated(const City& city, const Solution& plan) {
    City played = city;
    perform(played, demonstrateCommand(plan));
    played.advance(plan.end - played.tick);
    return populationOf(played);
}

/// A town on `island` that has so many ticks left to play.
City lateTown(MapSize island, Money funds, CellPos cursor, Tick ticksLeft, Population population) {
    City city = newCustomGame(island, funds, cursor);
    city.tick = kGameTicks - ticksLeft;
    simulationOf(city).state.population = population;
    return city;
}

template <typename Game>
Population fullestOf(const std::map<Game, Population>& games) {
    return std::ranges::max_element(games, {}, &std::pair<const Game, Population>::second)->second;
}

/// Tries every key on every tick, with no bounds. Of games that differ only in people, it keeps the fullest.
Population bestOfAllKeys(const City& city) {
    using Game = std::tuple<unsigned, CellPos, Mix, Money>;
    const TownSimulation& sim = simulationOf(city);
    const auto bitOf = [&](CellPos pos) { return 1U << (pos.y * city.map.width() + pos.x); };
    unsigned built = 0;
    for (const CellPos pos : city.map.bounds())
        built |= city.map[pos].isBare() ? 0 : bitOf(pos);
    std::map<Game, Population> games{
        {{built, sim.state.cursor, sim.mix(), city.funds}, sim.state.population}};
    for (Tick tick = city.tick; tick < kGameTicks; ++tick) {
        decltype(games) next;
        const auto add = [&](unsigned taken, CellPos cursor, Economy economy) {
            economy.finishTick();
            Population& best = next[{taken, cursor, economy.mix, economy.funds}];
            best = std::max(best, economy.population);
        };
        for (const auto& [game, population] : games) {
            const auto& [taken, cursor, mix, funds] = game;
            add(taken, cursor, {mix, population, funds, tick});
            for (const CellPos side : kSides)
                if (city.map.contains(cursor + side))
                    add(taken, cursor + side, {mix, population, funds, tick});
            for (int kind = 0; kind < kKindCount && funds > 0 && (taken & bitOf(cursor)) == 0; ++kind)
                add(taken | bitOf(cursor), cursor,
                    {mix.with(kind), population, funds - kBuildings[kind].price, tick});
        }
        games = std::move(next);
    }
    return fullestOf(games);
}

/// Every mix with every sum of money on every tick, with no bounds: one building a tick, anywhere.
Population bestOfAllMixes(const Economy& start, int cells) {
    std::map<std::pair<Mix, Money>, Population> games{{{start.mix, start.funds}, start.population}};
    for (Tick tick = start.tick; tick < kGameTicks; ++tick) {
        decltype(games) next;
        const auto add = [&](Economy economy) {
            economy.finishTick();
            // Money beyond what fills the island makes no difference.
            const Money ample = Money{cells - economy.mix.buildings()} * kBuildings[kPlant].price;
            Population& best = next[{economy.mix, std::min(economy.funds, ample)}];
            best = std::max(best, economy.population);
        };
        for (const auto& [key, population] : games) {
            const auto& [mix, funds] = key;
            add({mix, population, funds, tick});
            for (int kind = 0; kind < kKindCount && funds > 0 && mix.buildings() < cells; ++kind)
                add({mix.with(kind), population, funds - kBuildings[kind].price, tick});
        }
        games = std::move(next);
    }
    return fullestOf(games);
}

} // namespace

class TownSolverTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheBestGameByKeyboard() {
        const Solution plan = solve(newOriginalGame(), Input::Keyboard);
        QVERIFY(plan.isExact);
        const std::string keys = keysOf(plan);
        QCOMPARE(std::ssize(keys), kGameTicks);
        const City end = afterKeys(newOriginalGame(), keys);
        QCOMPARE(scoreOf(populationOf(end)), u"7947.92");
        QCOMPARE(populationOf(end), plan.score);
        QVERIFY(simulationOf(end).mix() == (Mix{{60, 48, 36, 24}}));
        QCOMPARE(demonstrated(newOriginalGame(), plan), plan.score);

        // From the middle of the best game, the best is still that score.
        const Solution rest = solve(afterKeys(newOriginalGame(), keys.substr(0, 600)), Input::Keyboard);
        QVERIFY(rest.isExact);
        QCOMPARE(rest.score, plan.score);
    }

    void findsTheBestGameByMouse() {
        const City end = bestGame(Input::Mouse);
        QCOMPARE(scoreOf(populationOf(end)), u"9686.52");
        QVERIFY(simulationOf(end).mix() == (Mix{{60, 48, 36, 24}}));
        QVERIFY(end.simulation().isOver(end));
        QVERIFY(simulationOf(end).state.aid == Aid::Solver);
    }

    void equalsTryingEveryKeyOnASmallIsland() {
        for (const City& city :
             {lateTown({3, 2}, 20, {0, 0}, 11, 0), lateTown({3, 2}, 12, {1, 0}, 13, 20 * kThousand),
              afterKeys(lateTown({3, 2}, 14, {0, 0}, 24, 101 * kThousand), "epip")}) {
            const Solution plan = solve(city, Input::Keyboard);
            QVERIFY(plan.isExact);
            QVERIFY(plan.score > 0);
            QCOMPARE(plan.score, bestOfAllKeys(city));
            QCOMPARE(populationOf(afterKeys(city, keysOf(plan))), plan.score);
        }
    }

    void equalsAnUnprunedSearchOverAWholeCentury() {
        const City city = newCustomGame({7, 1}, 12, {});
        const Solution plan = solve(city, Input::Mouse);
        QVERIFY(plan.isExact);
        QVERIFY(plan.builds.back().tick > 10 * kTicksPerYear);
        QCOMPARE(plan.score, bestOfAllMixes(simulationOf(city).economy(city), 7));
    }

    void equalsAnUnprunedSearchFromRandomPositions() {
        Random random = Random::seeded(5);
        for (int round = 0; round < 40; ++round) {
            const MapSize island{random.between(3, 6), random.between(2, 4)};
            City city = lateTown(island, random.between(-4, 25), {}, random.between(1, 45),
                                 random.oneIn(4) ? 0 : random.below(400) * kThousand);
            for (int cell = 0; cell < island.area() - random.between(3, 6); ++cell) {
                const CellPos pos{cell % island.width, cell / island.width};
                const Cell building = Cell::building(Ground::Grass, coverOf(random.below(kKindCount)));
                city.write({{pos, city.map[pos], building}});
            }
            const Solution plan = solve(city, Input::Mouse);
            QVERIFY(plan.isExact);
            QCOMPARE(plan.score, bestOfAllMixes(simulationOf(city).economy(city), island.area()));
            QCOMPARE(demonstrated(city, plan), plan.score);
        }
    }

    void keysFromScatteredPositionsScoreWhatIsPromised() {
        Random random = Random::seeded(9);
        for (int round = 0; round < 6; ++round) {
            City city = lateTown({8, 6}, 200, {3, 3}, 160, 500 * kThousand);
            while (city.tick < kGameTicks - 90)
                playKey(city, random.oneIn(3) ? kBuildKeys[simulationOf(city).mix().scarcest()]
                                              : kMoveKeys[random.below(4)]);
            const Solution plan = solve(city, Input::Keyboard);
            QCOMPARE(populationOf(afterKeys(city, keysOf(plan))), plan.score);
            QVERIFY(plan.score <= solve(city, Input::Mouse).score);
        }
    }

    void beginsAfterWaitingOrders() {
        City city = newCustomGame({4, 4}, 20, {});
        perform(city, keyCommand('e'));
        perform(city, keyCommand('p'));
        const Solution plan = solve(city, Input::Keyboard);
        QCOMPARE(plan.start, 2);
        QVERIFY(plan.cursor == (CellPos{1, 0}));
        QCOMPARE(demonstrated(city, plan), plan.score);
    }

    void hasNothingToOfferALostGame() {
        const Solution plan = solve(afterKeys(newOriginalGame(), "eqeqeqe"), Input::Keyboard);
        QVERIFY(plan.isExact);
        QVERIFY(plan.builds.empty());
        QCOMPARE(plan.score, 0);
    }

    void onlyGuessesInAFreeTown() {
        Map map({9, 9}, Ground::Forest);
        for (const CellPos pos : CellRect{3, 3, 3, 3})
            map.set(pos, Cell{Ground::Sand});
        City city = newFreeTown(map);
        city.tick = 1500;
        city.funds = 60;
        for (const Input input : {Input::Keyboard, Input::Mouse}) {
            const Solution plan = solve(city, input);
            QVERIFY(!plan.isExact);
            QVERIFY(plan.builds.size() > 9);
            QCOMPARE(demonstrated(city, plan), plan.score);
        }
    }

    void stopsWhenCancelled() {
        int asked = 0;
        const Solution plan = solve(newOriginalGame(), Input::Mouse, {[&] { return ++asked > 1200; }});
        QVERIFY(!plan.isExact);
        QVERIFY(asked < 1210);
        QCOMPARE(demonstrated(newOriginalGame(), plan), plan.score);
    }
};

QTEST_GUILESS_MAIN(TownSolverTest)
#include "town_solver_test.moc"
