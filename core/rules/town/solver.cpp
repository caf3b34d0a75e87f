#include "core/rules/town/solver.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/model/script_line.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/orders.h"
#include "core/rules/town/route.h"

namespace holm::town {
namespace {

/// The partial games that a search may look at: some seconds' work, and a fraction of one for a guess.
constexpr std::int64_t kExactEffort = 200'000'000;
constexpr std::int64_t kGuessEffort = 20'000'000;
/// How far ahead a guess looks at least, and how many buildings it plans at most.
constexpr Tick kGuessTicks = 300;
constexpr std::size_t kGuessBuildings = 300;

City afterItsOrders(City city) {
    State& state = simulationOf(city).state;
    state.demonstration.clear();
    city.mode = Mode::Play;
    city.advance(outlookOf(city).economy.tick - city.tick);
    return city;
}

/// The cursor needs `delayOf(i)` ticks to come to site i. Sites that time does not allow are left out.
template <typename DelayOf>
void setSites(Problem& problem, const Map& map, std::span<const CellPos> sites, DelayOf delayOf) {
    problem.sites.clear();
    Tick tick = problem.start.tick;
    for (std::size_t i = 0; i < sites.size() && (tick += delayOf(i) + 1) <= problem.end; ++i)
        problem.sites.push_back({delayOf(i), map[sites[i]].isBare() ? 0 : kClearingPrice});
}

/// The steps that a schedule leaves the cursor before each of so many sites.
std::vector<int> stepsAllowed(const Schedule& schedule, Tick start, std::size_t sites) {
    std::vector<int> steps(sites, 1);
    for (std::size_t i = 0; i < schedule.builds.size(); ++i)
        steps[i] =
            static_cast<int>(schedule.builds[i].tick - (i == 0 ? start : schedule.builds[i - 1].tick + 1));
    return steps;
}

/// First as if every site were a step from the last. If the cursor can keep to that schedule, none is
/// better. If not, the schedule is worked out again for the best route that was found.
Schedule solveByKeyboard(Problem problem, const Map& map, CellPos cursor, std::vector<CellPos>& sites,
                         const ProgressMonitor& monitor) {
    const int nearest = stepsToNearestSite(map, cursor);
    setSites(problem, map, sites, [&](std::size_t i) { return i == 0 ? nearest : 1; });
    Schedule ideal = findBestSchedule(problem, monitor);

    const std::vector<CellPos> all = sites;
    const auto delayOf = [&](std::size_t i) {
        return stepsBetween(i == 0 ? cursor : sites[i - 1], sites[i]);
    };
    const std::vector<int> steps = stepsAllowed(ideal, problem.start.tick, problem.sites.size());
    sites = findRoute(map, cursor, all, std::span(steps).first(ideal.builds.size()));
    std::size_t kept = 0;
    while (kept < sites.size() && delayOf(kept) <= steps[kept])
        ++kept;
    if (kept == sites.size())
        return ideal;

    setSites(problem, map, sites, delayOf);
    Schedule real = findBestSchedule(problem, monitor);
    real.isProven = ideal.isProven && real.score == ideal.score;
    return real;
}

/// Calls `visit(cursor, build)` for each tick of the solution. `build` is null in a tick without one.
template <typename Visit>
void forEachTick(const Solution& solution, Visit visit) {
    CellPos cursor = solution.cursor;
    auto next = solution.builds.begin();
    for (Tick tick = solution.start; tick < solution.end; ++tick) {
        if (next != solution.builds.end() && next->tick == tick) {
            visit(cursor, &*next++);
            continue;
        }
        if (next != solution.builds.end() && solution.input == Input::Keyboard && cursor != next->pos) {
            const auto coordinate = cursor.x != next->pos.x ? &CellPos::x : &CellPos::y;
            cursor.*coordinate += cursor.*coordinate < next->pos.*coordinate ? 1 : -1;
        }
        visit(cursor, nullptr);
    }
}

} // namespace

Solution solve(const City& city, Input input, const ProgressMonitor& monitor) {
    const City position = afterItsOrders(city);
    const TownSimulation& sim = simulationOf(position);
    const bool isGuess = sim.state.isFreeTown;
    Problem problem{.start = sim.economy(position),
                    .end = std::max(kGameTicks, position.tick + (isGuess ? kGuessTicks : 0)),
                    .effort = isGuess ? kGuessEffort : kExactEffort};
    std::vector<CellPos> sites =
        nearestSites(position.map, sim.state.cursor,
                     isGuess ? kGuessBuildings : static_cast<std::size_t>(problem.ticks()));

    Schedule schedule;
    if (input == Input::Keyboard) {
        schedule = solveByKeyboard(problem, position.map, sim.state.cursor, sites, monitor);
    } else {
        setSites(problem, position.map, sites, [](std::size_t) { return 0; });
        schedule = findBestSchedule(problem, monitor);
    }
    Solution solution{input,
                      position.tick,
                      sim.state.cursor,
                      problem.end,
                      {},
                      schedule.score,
                      schedule.isProven && !isGuess};
    for (std::size_t i = 0; i < schedule.builds.size(); ++i)
        solution.builds.push_back({schedule.builds[i].tick, schedule.builds[i].kind, sites[i]});
    return solution;
}

std::string keysOf(const Solution& solution) {
    std::string keys;
    CellPos was = solution.cursor;
    forEachTick(solution, [&](CellPos cursor, const Solution::Build* build) {
        const auto side = std::ranges::find(kSides, cursor - std::exchange(was, cursor));
        keys += build != nullptr       ? kBuildKeys[build->kind]
                : side != kSides.end() ? kMoveKeys[side - kSides.begin()]
                                       : kNoKey;
    });
    return keys;
}

QString scriptOf(const Solution& solution) {
    QString script;
    Tick tick = solution.start;
    const auto waitFor = [&](Tick until) {
        if (until > tick)
            script += u"wait %1\n"_s.arg(until - tick);
        tick = until + 1;
    };
    for (const auto& [at, kind, pos] : solution.builds) {
        waitFor(at);
        script += u"%1 %2 %3\n"_s.arg(QLatin1StringView(kBuildings[kind].key)).arg(pos.x).arg(pos.y);
    }
    waitFor(solution.end);
    return script;
}

City demonstrationOf(City city, const Solution& solution) {
    const Map map = afterItsOrders(city).map;
    State& state = simulationOf(city).state;
    state.noteAid(Aid::Solver);
    state.usedMouse = state.usedMouse || solution.input == Input::Mouse;
    state.demonstration.clear();
    forEachTick(solution, [&](CellPos cursor, const Solution::Build* build) {
        Order order = Order::moveTo(cursor);
        if (build != nullptr) {
            const Cell site = map[build->pos];
            order = {{build->pos, site, Cell::building(clearedGround(site), coverOf(build->kind))}};
        }
        state.demonstration.push_back(order);
    });
    return city;
}

Command demonstrateCommand(const Solution& solution) {
    Command command("demonstrate");
    command << (solution.input == Input::Keyboard ? "keyboard" : "mouse") << solution.end;
    for (const auto& [tick, kind, pos] : solution.builds)
        command << tick << QString(QChar::fromLatin1(kBuildKeys[kind])) << pos;
    return command;
}

void demonstrateLine(City& city, ScriptLine& line) {
    line.expectForm(u"keyboard|mouse END [TICK r|c|i|e X Y]..."_s);
    const City position = afterItsOrders(city);
    Solution solution{static_cast<Input>(line.takeChoice(u"keyboard|mouse")), position.tick,
                      simulationOf(position).state.cursor};
    solution.end = line.takeNumber(0, std::max(kGameTicks, position.tick + kGuessTicks));
    for (Tick next = solution.start; line.wordsLeft() > 0; next = solution.builds.back().tick + 1) {
        const Solution::Build build{line.takeNumber(next, solution.end - 1), line.takeChoice(u"r|c|i|e"),
                                    line.takeCell(city.map.bounds())};
        if (!isSite(position.map[build.pos]))
            throw Error(Tr::tr("Nothing can be built at %1, %2.").arg(build.pos.x).arg(build.pos.y));
        solution.builds.push_back(build);
    }
    city = demonstrationOf(city, solution);
}

City bestGameAtItsStart(const Solution& solution) {
    City city = demonstrationOf(newOriginalGame(), solution);
    city.name =
        solution.input == Input::Keyboard ? Tr::tr("Best game by keyboard") : Tr::tr("Best game by mouse");
    return city;
}

City bestGame(Input input) {
    City city = bestGameAtItsStart(solve(newOriginalGame(), input));
    city.advance(kGameTicks);
    return city;
}

} // namespace holm::town
