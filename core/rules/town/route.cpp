#include "core/rules/town/route.h"

#include "core/base/random.h"
#include "core/rules/town/state.h"

#include <map>

namespace holm::town {
namespace {

/// Bounds the attempts at a route, each of which may look at every site for every step.
constexpr std::size_t kMostLooks = 60'000'000;
constexpr std::size_t kMostAttempts = 5000;

struct Stop {
    CellPos pos;
    bool isBare = true;
    /// The stops beside it that the walk has not been to.
    int exits = 0;
    std::vector<std::size_t> neighbours;
};

std::vector<Stop> stopsAt(const Map& map, std::span<const CellPos> sites) {
    std::map<CellPos, std::size_t> indexOf;
    for (const CellPos pos : sites)
        indexOf.emplace(pos, indexOf.size());
    std::vector<Stop> stops;
    for (const CellPos pos : sites) {
        Stop& stop = stops.emplace_back(Stop{pos, map[pos].isBare()});
        for (const CellPos side : kSides)
            if (const auto next = indexOf.find(pos + side); next != indexOf.end())
                stop.neighbours.push_back(next->second);
    }
    return stops;
}

struct Walk {
    std::vector<CellPos> route;
    int overrun = 0;
};

/// Warnsdorff's rule: of the stops within reach, take the one with the fewest ways on. That spends the
/// long waits on dead ends, and keeps the rest in one piece for the runs that have no step to spare.
Walk walk(std::vector<Stop>& stops, CellPos at, std::span<const int> steps, Random& random, int noise) {
    std::vector<Stop*> left;
    for (Stop& stop : stops) {
        stop.exits = static_cast<int>(stop.neighbours.size());
        left.push_back(&stop);
    }
    Walk walk;
    for (const int allowed : steps) {
        auto chosen = left.begin();
        std::optional<std::array<int, 4>> least;
        for (auto stop = left.begin(); stop != left.end(); ++stop) {
            const int distance = stepsBetween(at, (*stop)->pos);
            std::array rank{(*stop)->isBare ? 0 : 1, std::max(0, distance - allowed), 0, 0};
            if (least && rank > *least)
                continue;
            rank[2] = (*stop)->exits + (noise > 0 && random.below(100) < noise ? 1 : 0);
            rank[3] = distance + (noise > 0 ? random.below(4) : 0);
            if (!least || rank < *least) {
                least = rank;
                chosen = stop;
            }
        }
        walk.overrun += std::max(0, stepsBetween(at, (*chosen)->pos) - allowed);
        at = walk.route.emplace_back((*chosen)->pos);
        for (const std::size_t neighbour : (*chosen)->neighbours)
            --stops[neighbour].exits;
        left.erase(chosen);
    }
    return walk;
}

} // namespace

bool isSite(Cell cell) {
    return cell.isBare() || cell == Cell{Ground::Forest} || cell == Cell{Ground::Marsh};
}

std::vector<CellPos> nearestSites(const Map& map, CellPos from, std::size_t most) {
    std::vector<CellPos> sites;
    for (const CellPos pos : map.bounds())
        if (isSite(map[pos]))
            sites.push_back(pos);
    const auto rank = [&](CellPos pos) {
        const CellPos away = pos - from;
        return std::array{map[pos].isBare() ? 0 : 1, away.x * away.x + away.y * away.y, pos.y, pos.x};
    };
    most = std::min(most, sites.size());
    std::ranges::partial_sort(sites, sites.begin() + static_cast<std::ptrdiff_t>(most), {}, rank);
    sites.resize(most);
    return sites;
}

int stepsToNearestSite(const Map& map, CellPos from) {
    int steps = map.width() + map.height();
    for (const CellPos pos : map.bounds())
        if (stepsBetween(from, pos) < steps && isSite(map[pos]))
            steps = stepsBetween(from, pos);
    return steps;
}

std::vector<CellPos> findRoute(const Map& map, CellPos from, std::span<const CellPos> sites,
                               std::span<const int> steps) {
    constexpr int kMostNoise = 20;
    std::vector<Stop> stops = stopsAt(map, sites);
    Random random;
    Walk best = walk(stops, from, steps, random, 0);
    const std::size_t attempts = std::min(kMostAttempts, kMostLooks / (1 + sites.size() * steps.size()));
    for (std::size_t attempt = 0; attempt < attempts && best.overrun > 0; ++attempt)
        if (Walk other = walk(stops, from, steps, random, random.between(1, kMostNoise));
            other.overrun < best.overrun)
            best = std::move(other);
    return best.route;
}

} // namespace holm::town
