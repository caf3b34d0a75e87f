#include "core/rules/classic/trips.h"

#include "core/rules/classic/traffic.h"

#include <bit>
#include <map>

namespace holm::classic {
namespace {

/// Whether a trip has an exit to take and has not reached its goal.
constexpr bool walksOn(unsigned seen) {
    const unsigned exitsAndGoals = seen & ~unsigned{Roads::kCarriesTraffic};
    // One comparison tests for 1 to kExits: a goal's bit is higher, and 0 - 1 wraps around to the highest
    // number.
    return exitsAndGoals - 1 < Roads::kExits;
}

/// The one rule of walking, as a table: from what a trip has seen and the side that it draws, how
/// far its cell's index moves and which bits of the next cell it sees. A trip that is over stays
/// where it is, and keeps seeing its goal if it has reached one.
struct Moves {
    std::array<std::int16_t, 256 * 4> stride{};
    std::array<std::uint8_t, 256 * 4> sight{};

    constexpr explicit Moves(int rowShift) {
        for (int seen = 0; seen < 256; ++seen) {
            for (int drawn = 0; drawn < 4; ++drawn) {
                const int move = 4 * seen + drawn;
                sight[move] = static_cast<std::uint8_t>(seen & Roads::kGoals);
                if (!walksOn(seen))
                    continue;
                int side = drawn;
                while (((seen >> side) & 1) == 0)
                    side = (side + 1) % 4;
                stride[move] = static_cast<std::int16_t>(kSides[side].y * (1 << rowShift) + kSides[side].x);
                const int wayBack = (side + 2) % 4;
                sight[move] = static_cast<std::uint8_t>(~(1 << wayBack));
            }
        }
    }
};

template <int... RowShifts>
constexpr std::array<Moves, sizeof...(RowShifts)> movesFor(std::integer_sequence<int, RowShifts...>) {
    return {Moves(RowShifts)...};
}

constexpr auto kMoves =
    movesFor(std::make_integer_sequence<int, std::bit_width(unsigned{kLargestMapSide})>());

} // namespace

void TripBatch::stepTwice(std::span<const Walker> before, Walker* after, int number) {
    const std::uint8_t* const bytes = roads_.bytes();
    const Moves& moves = kMoves[roads_.rowShift()];
    for (const Walker& walker : before) {
        // Each step draws its side from the next two bits.
        const std::uint64_t turns = turns_[walker.id] >> (2 * number);
        std::ptrdiff_t cell = walker.cell;
        std::size_t seen = walker.seen;
        for (int step = 0; step < 2; ++step) {
            const std::size_t move = 4 * seen + ((turns >> (2 * step)) & 3);
            cell += moves.stride[move];
            seen = moves.sight[move] & walker.mask & bytes[cell];
        }
        *after = walker;
        after->cell = static_cast<std::int32_t>(cell);
        after++->seen = static_cast<std::uint8_t>(seen);
    }
}

void TripBatch::walk(FineLayer& traffic) {
    // After each leg the trips that are over are dropped. Most are short, so the first legs are too.
    constexpr std::array kLegEnds{2, 6, 10, 16, 22, kLongestTrip};
    Walker* track = tracks_.data();
    int step = 0;
    for (const int legEnd : kLegEnds) {
        std::span<const Walker> walking(walkers_.data(), count_);
        for (; step < legEnd; step += 2, track += walking.size()) {
            stepTwice(walking, track, step);
            walking = {track, walking.size()};
        }
        Walker* kept = walkers_.data();
        for (const Walker& walker : walking) {
            const std::uint8_t seen = walker.seen;
            lastSeen_[walker.id] = seen;
            *kept = walker;
            kept += walksOn(seen) ? 1 : 0;
        }
        count_ = static_cast<int>(kept - walkers_.data());
    }
    count_ = 0;
    leaveTraffic({tracks_.data(), track}, traffic);
}

void TripBatch::leaveTraffic(std::span<Walker> tracks, FineLayer& traffic) const {
    Walker* kept = tracks.data();
    for (const Walker& track : tracks) {
        // Every track is written, but kept only if it leaves traffic. A branch here would be mispredicted.
        const int isOnRoad = (track.seen & Roads::kCarriesTraffic) != 0 ? 1 : 0;
        const int leavesTraffic = int{succeeded(track.id)} & isOnRoad;
        kept->cell = track.cell;
        kept += leavesTraffic;
    }
    std::uint8_t* const blocks = traffic.writeRow(0);
    const int stride = traffic.stride();
    const int shift = roads_.rowShift();
    for (const Walker& track : std::span(tracks.data(), kept)) {
        // A block of the layer is 2 x 2 cells.
        const int x = track.cell & ((1 << shift) - 1);
        const int y = track.cell >> shift;
        std::uint8_t& block = blocks[(y >> 1) * stride + (x >> 1)];
        block = static_cast<std::uint8_t>(std::min(kMostTraffic, block + kTrafficPerTrip));
    }
}

TripOutlook outlookOfTrips(const Roads& roads, const Building& zone, double enough) {
    TripOutlook outlook;
    if (!zone.hasRoad())
        return outlook;
    const Moves& moves = kMoves[roads.rowShift()];
    // The chance of being on each cell with each choice of ways on.
    using Places = std::map<std::pair<std::int32_t, int>, double>;
    Places places{{{zone.door, roads.bytes()[zone.door] & Roads::kExits}, 1.0}};
    outlook.reachable.push_back(roads.posOf(zone.door));
    for (int step = 0; step < kLongestTrip && outlook.success < enough; ++step) {
        Places next;
        for (const auto& [place, chance] : places) {
            for (int drawn = 0; drawn < 4 && walksOn(place.second); ++drawn) {
                const int move = 4 * place.second + drawn;
                const std::int32_t cell = place.first + moves.stride[move];
                const int seen = roads.bytes()[cell] & moves.sight[move];
                outlook.reachable.push_back(roads.posOf(cell));
                if ((seen & Roads::goalOf(zone.kind)) != 0)
                    outlook.success += chance / 4;
                else
                    next[{cell, seen & Roads::kExits}] += chance / 4;
            }
        }
        places = std::move(next);
    }
    std::vector<CellPos>& cells = outlook.reachable;
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return outlook;
}

} // namespace holm::classic
