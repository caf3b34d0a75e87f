#include "core/terrain/growth.h"

namespace holm::terrain {
namespace {

/// The longest that a cell of each kind waits before it claims its neighbours: vigour, inverted.
constexpr std::array<int, kGroundCount> kLongestWait{12, 12, 15, 11, 15, 14};
constexpr int kWaitSlots = 16;
/// How many times, at most, a watcher is shown the growth.
constexpr int kGlimpses = 20;

/// A cell's neighbours count for it by these weights, each way.
constexpr std::array<std::uint64_t, 3> kWeights{4, 3, 1};
constexpr int kWholeStrength = 12 * 12;
/// The strengths of all kinds, one in each byte.
using Strengths = std::uint64_t;

int strengthOf(Strengths strengths, Ground kind) {
    return static_cast<int>(strengths >> 8 * static_cast<int>(kind) & 0xff);
}

Strengths weighed(Strengths a, Strengths b, Strengths middle, Strengths d, Strengths e) {
    return kWeights[0] * middle + kWeights[1] * (b + d) + kWeights[2] * (a + e);
}

void weighRow(const Terrain& terrain, int y, std::vector<Strengths>& sums) {
    const int last = terrain.width() - 1;
    const Ground* row = &terrain[{0, std::clamp(y, 0, terrain.height() - 1)}];
    const auto one = [&](int x) { return Strengths{1} << 8 * static_cast<int>(row[std::min(x, last)]); };
    Strengths a = one(0), b = a, c = a, d = one(1);
    for (int x = 0; x <= last; ++x) {
        const Strengths e = one(x + 2);
        sums[x] = weighed(a, b, c, d, e);
        a = b, b = c, c = d, d = e;
    }
}

Ground strongest(Strengths strengths, Ground holder) {
    for (int kind = 0; kind < kGroundCount; ++kind)
        if (strengthOf(strengths, static_cast<Ground>(kind)) > strengthOf(strengths, holder))
            holder = static_cast<Ground>(kind);
    return holder;
}

Terrain withoutFence(const Terrain& fenced) {
    Terrain terrain({fenced.width() - 2, fenced.height() - 2});
    for (int y = 0; y < terrain.height(); ++y)
        std::copy_n(&fenced[{1, y + 1}], terrain.width(), &terrain[{0, y}]);
    return terrain;
}

} // namespace

CellPos jittered(CellPos pos, int reach, Random& random) {
    return pos + CellPos{random.between(-reach, reach), random.between(-reach, reach)};
}

std::vector<Seed> lattice(MapSize size, int spacing, Random& random) {
    std::vector<Seed> seeds;
    seeds.reserve(coarser(size, spacing).area());
    for (int top = 0; top < size.height; top += spacing) {
        // Each row starts elsewhere, so that no columns show.
        for (int left = -random.below(spacing); left < size.width; left += spacing) {
            const CellPos pos{left + random.below(spacing), top + random.below(spacing)};
            if (CellRect{0, 0, size.width, size.height}.contains(pos))
                seeds.push_back({pos});
        }
    }
    if (seeds.empty())
        seeds.push_back({});
    return seeds;
}

Terrain grow(MapSize size, std::span<const Seed> seeds, Random& random, const Watcher& watch) {
    // A fence of claimed cells saves testing for the edge.
    Terrain fenced({size.width + 2, size.height + 2});
    for (int y = 1; y <= size.height; ++y)
        std::fill_n(&fenced[{1, y}], size.width, kUnclaimed);
    Ground* const cells = fenced.values().data();
    const int stride = fenced.width();

    std::array<std::vector<int>, kWaitSlots> waiting;
    Random dice = Random::seeded(random.next());
    int claimed = 0;
    const auto claim = [&](int index, Ground kind, int now) {
        if (cells[index] != kUnclaimed)
            return;
        cells[index] = kind;
        ++claimed;
        // The lesser of two draws: many short waits and a few long ones make ragged fronts.
        const std::uint64_t bits = dice.next();
        const int draw = static_cast<int>(std::min(bits & 0xff, bits >> 56));
        waiting[(now + 1 + draw * kLongestWait[static_cast<int>(kind)] / 256) % kWaitSlots].push_back(index);
    };
    for (const Seed& seed : seeds)
        claim((seed.pos.y + 1) * stride + seed.pos.x + 1, seed.kind, 0);

    for (int now = 0, shown = 0; claimed < size.area() && !seeds.empty(); ++now) {
        if (watch && claimed >= shown) {
            watch(now == 0 ? Stage::Seed : Stage::Grow, withoutFence(fenced));
            shown = claimed + size.area() / kGlimpses;
        }
        std::vector<int>& due = waiting[now % kWaitSlots];
        for (const int index : due)
            for (const int step : {-stride, 1, stride, -1})
                claim(index + step, cells[index], now);
        due.clear();
    }
    return withoutFence(fenced);
}

void fight(Terrain& terrain) {
    std::array<std::vector<Strengths>, 5> rows;
    for (int i = 0; i < 5; ++i) {
        rows[i].resize(terrain.width());
        weighRow(terrain, i - 3, rows[i]);
    }
    for (int y = 0; y < terrain.height(); ++y) {
        std::rotate(rows.begin(), rows.begin() + 1, rows.end());
        weighRow(terrain, y + 2, rows[4]);
        Ground* const row = &terrain[{0, y}];
        const Strengths *a = rows[0].data(), *b = rows[1].data(), *c = rows[2].data(), *d = rows[3].data(),
                        *e = rows[4].data();
        for (int x = 0, width = terrain.width(); x < width; ++x) {
            const Strengths strengths = weighed(a[x], b[x], c[x], d[x], e[x]);
            if (2 * strengthOf(strengths, row[x]) < kWholeStrength)
                row[x] = strongest(strengths, row[x]);
        }
    }
}

Terrain patchwork(MapSize size, int spacing, std::span<const Ground> kinds, Random& random) {
    std::vector<Seed> seeds = lattice(size, spacing, random);
    for (Seed& seed : seeds)
        seed.kind = kinds[random.below(static_cast<int>(kinds.size()))];
    return grow(size, seeds, random);
}

void balance(Terrain& terrain, Ground kind, int cells, CellRect area, Random& random) {
    const int surplus = countOf(terrain, kind) - cells;
    if (std::abs(surplus) * 400 <= terrain.size().area() && cells > 0)
        return;
    const int own = 1 << static_cast<int>(kind);
    const int rivals = kind == Ground::Water ? ~own : 1 << static_cast<int>(Ground::Grass);
    const auto isAmong = [](int kinds, Ground ground) {
        return (kinds >> static_cast<int>(ground) & 1) != 0;
    };
    const int winners = surplus > 0 ? rivals : own;
    const int losers = surplus > 0 ? own : rivals;

    std::vector<Seed> claims;
    const auto claimAround = [&](CellPos pos) {
        for (const CellPos side : kSides)
            if (area.contains(pos + side) && isAmong(losers, terrain[pos + side]))
                claims.push_back({pos + side, terrain[pos]});
    };
    int left = std::abs(surplus);
    if (left > 0)
        for (const CellPos pos : area)
            if (isAmong(winners, terrain[pos]))
                claimAround(pos);
    // Where there is no border to move, a new seed makes one.
    for (int newSeeds = 0; left > 0 && newSeeds < 64;) {
        if (claims.empty()) {
            const CellPos pos{area.x + random.below(area.width), area.y + random.below(area.height)};
            claims.push_back({pos, surplus > 0 ? Ground::Grass : kind});
            ++newSeeds;
        }
        std::swap(claims[random.below(static_cast<int>(claims.size()))], claims.back());
        const Seed claim = claims.back();
        claims.pop_back();
        if (!isAmong(losers, terrain[claim.pos]))
            continue;
        terrain[claim.pos] = claim.kind;
        claimAround(claim.pos);
        --left;
    }
}

int countOf(const Terrain& terrain, Ground kind) {
    return static_cast<int>(std::ranges::count(terrain.values(), kind));
}

Terrain sampled(const Terrain& terrain, int step) {
    Terrain coarse(coarser(terrain.size(), step));
    for (const CellPos pos : coarse.bounds())
        coarse[pos] = terrain[finer(pos, step, terrain.size())];
    return coarse;
}

} // namespace holm::terrain
