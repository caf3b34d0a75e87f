#include "core/edit/route.h"

#include "core/edit/construction.h"

namespace holm {
namespace {

void layWire(Draft& draft, std::span<const CellPos> path) {
    const auto isBuilding = [&](CellPos pos) { return draft.map().cellOrSea(pos).isBuilding(); };
    if (std::ranges::all_of(path, isBuilding))
        return layNetwork(draft, Network::Wire, path);
    for (auto start = path.begin(); start != path.end();) {
        const auto end = std::find_if(start, path.end(), isBuilding);
        layNetwork(draft, Network::Wire, {start, end});
        start = std::find_if_not(end, path.end(), isBuilding);
    }
}

void layRail(Draft& draft, std::span<const CellPos> path) {
    struct Replaced {
        CellPos pos;
        /// What crossed the road there, and is to cross the rail.
        std::optional<Network> crossing;
    };
    std::vector<Replaced> replaced;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Cell cell = draft.map().cellOrSea(path[i]);
        if (!cell.has(Network::Road))
            continue;
        const int roads = draft.map().links(path[i], Network::Road);
        const int ours = sidesOfPath(path, i);
        if ((roads & ours) == 0)
            continue;
        const bool isCrossroads = (ours == sidesOf(Axis::EastWest) || ours == sidesOf(Axis::NorthSouth)) &&
                                  (roads | ours) == (kNorth | kEast | kSouth | kWest);
        replaced.push_back({path[i], cell.has(Network::Wire) ? std::optional(Network::Wire)
                                     : isCrossroads          ? std::optional(Network::Road)
                                                             : std::nullopt});
    }
    for (const Replaced& one : replaced)
        bulldoze(draft, one.pos);
    layNetwork(draft, Network::Rail, path);
    for (const Replaced& one : replaced)
        if (one.crossing)
            layNetwork(draft, *one.crossing, std::span(&one.pos, 1));
}

} // namespace

void layRoute(Draft& draft, Network network, std::span<const CellPos> path) {
    switch (network) {
    case Network::Road: return layNetwork(draft, network, path);
    case Network::Rail: return layRail(draft, path);
    case Network::Wire: return layWire(draft, path);
    }
}

} // namespace holm
