#include "core/rules/town/search.h"

#include "core/rules/town/bounds.h"

#include <deque>

namespace holm::town {
namespace {

/// In 240ths of imbalance. The narrow passes find a high score cheaply, which the proof then has to beat.
constexpr std::int64_t kScoutingSlack = 0;
constexpr std::int64_t kFirstProofSlack = 150;
constexpr int kNone = -1;

/// Plays all games on a graph side by side, a tick at a time. It drops a game that cannot reach the
/// target, or that has no more income and no more people than another with the same mix.
class Sweep {
public:
    enum class Result : std::uint8_t { NothingBetter, Better, OnlyStandInsBetter, Stopped };

    Sweep(const Problem& problem, const MixGraph& graph, Population target)
        : problem_(problem), graph_(graph), bounds_(problem, graph, target),
          leaders_(2 * graph.nodes.size()) {}

    /// Puts a game that reaches the target into `best`.
    Result run(Schedule& best, std::int64_t& effort, const ProgressMonitor& monitor) {
        games_ = {{problem_.start.population, std::min(problem_.start.funds, bounds_.ampleIncome()), 0, kNone,
                   problem_.delayAfter(0)}};
        for (step_ = 0; step_ < problem_.ticks() && !games_.empty(); ++step_) {
            effort -= std::ssize(games_);
            if (effort < 0 || monitor.isCancelled())
                return Result::Stopped;
            playTick();
        }
        if (games_.empty())
            return Result::NothingBetter;
        const Game& winner = *std::ranges::max_element(games_, {}, &Game::population);
        Schedule schedule{.score = winner.population};
        for (int at = winner.lastBuild; at != kNone; at = builds_[at].previous) {
            if (builds_[at].isStandIn)
                return Result::OnlyStandInsBetter;
            schedule.builds.push_back({problem_.start.tick + builds_[at].step, builds_[at].kind});
        }
        std::ranges::reverse(schedule.builds);
        best = std::move(schedule);
        return Result::Better;
    }

private:
    struct Game {
        Population population = 0;
        Money income = 0;
        int node = 0;
        int lastBuild = kNone;
        /// The ticks that the cursor has still to travel.
        int wait = 0;
        int justBuilt = kNone;
    };
    struct Build {
        int previous;
        std::int16_t step;
        std::int8_t kind;
        bool isStandIn;
    };
    /// The most populous game of a mix in this tick so far.
    struct Leader {
        Population population = -1;
        std::size_t index = 0;
    };

    void playTick() {
        next_.clear();
        std::optional<Money> income;
        for (const Game& game : games_) {
            if (income != game.income) {
                income = game.income;
                firstOfIncome_ = next_.size();
                needed_ = isTaxTick(problem_.start.tick + step_)
                              ? 0
                              : bounds_.neededForMoney(step_ + 1, game.income);
            }
            consider(game, game.node, std::max(0, game.wait - 1), kNone);
            if (game.wait > 0)
                continue;
            const MixGraph::Node& node = graph_.nodes[game.node];
            for (const MixGraph::Edge& edge : node.edges)
                if (game.income > edge.spent)
                    consider(game, edge.to, problem_.delayAfter(node.layer + 1), edge.kind);
        }
        games_.swap(next_);
        for (Game& game : games_) {
            leaders_[2 * game.node] = leaders_[2 * game.node + 1] = {};
            if (game.justBuilt == kNone)
                continue;
            builds_.push_back({game.lastBuild, static_cast<std::int16_t>(step_),
                               static_cast<std::int8_t>(game.justBuilt), graph_.nodes[game.node].isStandIn});
            game.lastBuild = static_cast<int>(builds_.size()) - 1;
        }
        if (isTaxTick(problem_.start.tick + step_))
            collectTax();
    }

    /// Games come richest first, so a new one is only of use if it has more people than its mix's leader.
    void consider(const Game& from, int to, int wait, int built) {
        const MixGraph::Node& node = graph_.nodes[to];
        const Population population = grown(from.population, node.growth);
        if (population < needed_ || population <= leaders_[2 * to].population ||
            population < bounds_.neededForTime(step_ + 1, node.layer, wait))
            return;
        const Game game{population, from.income, to, from.lastBuild, wait, built};
        // Those that are ready to build, and those that have just built, each have their leader.
        if (wait > 0 && built == kNone)
            return next_.push_back(game);
        Leader& leader = leaders_[2 * to + (wait > 0 ? 1 : 0)];
        if (population <= leader.population)
            return;
        if (leader.population >= 0 && leader.index >= firstOfIncome_) {
            next_[leader.index] = game;
        } else {
            leader.index = next_.size();
            next_.push_back(game);
        }
        leader.population = population;
    }

    void collectTax() {
        for (Game& game : games_)
            game.income = std::min(game.income + taxOn(game.population), bounds_.ampleIncome());
        std::erase_if(games_, [&](const Game& game) {
            return game.population < bounds_.neededForMoney(step_ + 1, game.income);
        });
        std::ranges::stable_sort(games_, std::greater(), &Game::income);
    }

    const Problem& problem_;
    const MixGraph& graph_;
    Bounds bounds_;
    int step_ = 0;
    std::vector<Game> games_;
    std::vector<Game> next_;
    std::deque<Build> builds_;
    std::vector<Leader> leaders_;
    // For the income whose games are being played.
    std::size_t firstOfIncome_ = 0;
    Population needed_ = 0;
};

} // namespace

Schedule findBestSchedule(const Problem& problem, const ProgressMonitor& monitor) {
    Economy idle = problem.start;
    while (idle.tick < problem.end)
        idle.finishTick();
    Schedule best{.score = idle.population, .isProven = problem.ticks() <= 0};
    std::int64_t effort = problem.effort;
    const auto sweep = [&](const std::optional<MixGraph>& graph) {
        return graph ? Sweep(problem, *graph, best.score + 1).run(best, effort, monitor)
                     : Sweep::Result::Stopped;
    };
    if (best.isProven)
        return best;
    sweep(greedyChain(problem));
    sweep(mixesNearBalance(problem, kScoutingSlack, false));
    auto result = Sweep::Result::OnlyStandInsBetter;
    for (std::int64_t slack = kFirstProofSlack; result == Sweep::Result::OnlyStandInsBetter; slack *= 2)
        result = sweep(mixesNearBalance(problem, slack, true));
    best.isProven = result != Sweep::Result::Stopped;
    return best;
}

} // namespace holm::town
