#include "core/rules/classic/power.h"

#include <utility>

namespace holm::classic {
namespace {

/// How far a change is followed on the spot. Beyond that, all power is spread again by settle().
constexpr std::size_t kLocalReach = 4096;
/// Marks the cells of a search that is under way.
constexpr std::uint8_t kSeen = 4;

bool isPlant(Cell cell) {
    return capacityOf(cell.cover) > 0;
}

} // namespace

Power::Power(const Map& map) : cells_(map.size()) {
    const std::span<std::uint8_t> cells = cells_.write();
    for (const CellPos pos : map.bounds())
        cells[cells_.indexOf(pos)] = conducts(map[pos]) ? kCutOff : kInsulator;
}

double Power::shareReached(const Buildings& buildings) const {
    const auto reached =
        std::ranges::count_if(buildings.all(), [&](const Building& one) { return reaches(one); });
    return buildings.size() == 0 ? 1 : static_cast<double>(reached) / buildings.size();
}

void Power::update(const Map& map, std::span<const CellChange> changes) {
    isStale_ = isStale_ || std::ranges::any_of(changes, [](const CellChange& change) {
                   return isPlant(change.before) || isPlant(change.after);
               });
    for (const CellChange& change : changes) {
        if (conducts(change.before) == conducts(change.after))
            continue;
        const int index = cells_.indexOf(change.pos);
        const bool isJoining = conducts(change.after);
        const std::uint8_t was = std::exchange(cells_.write()[index], isJoining ? kCutOff : kInsulator);
        if (!isStale_ && (isJoining || was != kCutOff))
            isStale_ = !(isJoining ? join(index) : cut(map, index));
    }
}

/// Powers a new conductor and what it leads to. Returns false if that cannot be done locally.
bool Power::join(int index) {
    const std::span<std::uint8_t> cells = cells_.write();
    if (std::ranges::none_of(steps(), [&](int step) { return cells[index + step] >= kLive; }))
        return true;
    std::vector<int> joined{index};
    cells[index] = kLive;
    for (std::size_t i = 0; i < joined.size() && joined.size() < kLocalReach; ++i) {
        for (const int step : steps()) {
            if (const int next = joined[i] + step; cells[next] == kCutOff) {
                cells[next] = kLive;
                joined.push_back(next);
            }
        }
    }
    load_ += std::ssize(joined);
    return joined.size() < kLocalReach && !isShort();
}

/// Finds what hung on a live conductor that is gone. Returns false if that cannot be done locally.
bool Power::cut(const Map& map, int index) {
    if (isShort())
        return false;
    --load_;
    const std::span<std::uint8_t> cells = cells_.write();
    std::vector<int> ends;
    for (const int step : steps())
        if (cells[index + step] == kLive)
            ends.push_back(index + step);
    // Each loose end either meets another or turns out to be an island. The last one keeps the plants.
    bool hasMetMainland = false;
    while (ends.size() > 1) {
        std::vector<int> found{ends.back()};
        ends.pop_back();
        cells[found[0]] = kSeen;
        const auto hasMetAnother = [&] {
            return std::ranges::any_of(ends, [&](int end) { return cells[end] == kSeen; });
        };
        for (std::size_t i = 0; i < found.size() && found.size() < kLocalReach && !hasMetAnother(); ++i) {
            for (const int step : steps()) {
                if (const int next = found[i] + step; cells[next] == kLive) {
                    cells[next] = kSeen;
                    found.push_back(next);
                }
            }
        }
        const auto holdsPlant = [&](int cell) { return isPlant(map[cells_.cornerOf(cell)]); };
        const bool hasMet = hasMetAnother();
        const bool isMainland =
            !hasMet && (found.size() >= kLocalReach || std::ranges::any_of(found, holdsPlant));
        const bool isIsland = !hasMet && !isMainland;
        for (const int cell : found)
            cells[cell] = isIsland ? kCutOff : kLive;
        load_ -= isIsland ? std::ssize(found) : 0;
        if (isMainland && std::exchange(hasMetMainland, true))
            return false;
        if (isMainland)
            ends.insert(ends.begin(), found[0]);
    }
    return true;
}

void Power::settle(const Map& map, const Buildings& buildings) {
    if (!std::exchange(isStale_, false))
        return;
    const std::span<std::uint8_t> cells = cells_.write();
    unsigned conductors = 0;
    for (std::uint8_t& cell : cells) {
        cell = std::min(cell, kCutOff);
        conductors += cell;
    }
    // Breadth first from all plants at once, so the queue ends up sorted by distance.
    const auto queue = std::make_unique_for_overwrite<int[]>(conductors + 1);
    std::int64_t reached = 0;
    const auto reach = [&, first = cells.data(), line = queue.get()](int index) {
        const bool isNew = first[index] == kCutOff;
        first[index] = static_cast<std::uint8_t>(first[index] + (isNew ? kLive - kCutOff : 0));
        line[reached] = index;
        reached += isNew ? 1 : 0;
    };
    capacity_ = 0;
    for (const Building& plant : buildings.all()) {
        if (capacityOf(plant.kind) == 0)
            continue;
        capacity_ += capacityOf(plant.kind);
        for (const CellPos pos : plant.footprint())
            if (map.belongsTo(pos, plant.anchor()))
                reach(cells_.indexOf(pos));
    }
    const std::array<int, 4> neighbours = steps();
    for (std::int64_t i = 0; i < reached; ++i)
        for (const int index = queue[i]; const int step : neighbours)
            reach(index + step);
    load_ = reached;
    for (std::int64_t i = capacity_; i < reached; ++i)
        cells[queue[i]] = kStarved;
}

} // namespace holm::classic
