#include "core/terrain/survey.h"

#include <limits>

namespace holm::terrain {
namespace {

bool isWater(const Terrain& terrain, CellPos pos) {
    return terrain.contains(pos) && terrain[pos] == Ground::Water;
}

/// Whether no neighbour on the map is on the same side of the waterline.
bool isLone(const Terrain& terrain, CellPos pos) {
    return std::ranges::none_of(kSides, [&](CellPos side) {
        return terrain.contains(pos + side) && isWater(terrain, pos + side) == isWater(terrain, pos);
    });
}

/// Whether this land lies between two cells of water that touch only by a corner.
bool isPinch(const Terrain& terrain, CellPos pos) {
    for (int side = 0; side < 4; ++side) {
        const CellPos one = kSides[side];
        const CellPos other = kSides[(side + 1) % 4];
        if (isWater(terrain, pos + one) && isWater(terrain, pos + other) &&
            !isWater(terrain, pos + one + other))
            return true;
    }
    return false;
}

} // namespace

Pieces::Pieces(const Terrain& terrain, Of what) {
    const auto isMember = [&](Ground ground) { return (ground == Ground::Water) == (what == Of::Water); };
    int above = 0;
    for (int y = 0; y < terrain.height(); ++y) {
        const auto row = terrain.values().subspan(y * terrain.width(), terrain.width());
        const int rowStart = static_cast<int>(runs_.size());
        for (auto from = std::ranges::find_if(row, isMember); from != row.end();) {
            const auto to = std::find_if_not(from, row.end(), isMember);
            const int x = static_cast<int>(from - row.begin());
            const int length = static_cast<int>(to - from);
            const int run = static_cast<int>(runs_.size());
            runs_.push_back({{x, y}, length, run, length});
            total_ += length;
            while (above < rowStart && runs_[above].start.x + runs_[above].length <= x)
                ++above;
            for (int other = above; other < rowStart && runs_[other].start.x < x + length; ++other)
                join(run, other);
            largest_ = std::max(largest_, runs_[rootOf(run)].cells);
            from = std::find_if(to, row.end(), isMember);
        }
        above = rowStart;
    }
}

void Pieces::replaceSmallerThan(int cells, Ground ground, Terrain& terrain) const {
    for (const Run& run : runs_)
        if (runs_[rootOf(run.parent)].cells < cells)
            std::fill_n(&terrain[run.start], run.length, ground);
}

int Pieces::rootOf(int run) const {
    while (runs_[run].parent != run)
        run = runs_[run].parent;
    return run;
}

void Pieces::join(int a, int b) {
    a = rootOf(a);
    b = rootOf(b);
    if (a == b)
        return;
    if (runs_[a].cells < runs_[b].cells)
        std::swap(a, b);
    runs_[b].parent = a;
    runs_[a].cells += runs_[b].cells;
}

CellRect findTownSite(const Terrain& terrain, int side, CellPos near) {
    CellRect site;
    int nearest = std::numeric_limits<int>::max();
    std::vector<int> clearAbove(terrain.width());
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0, tallColumns = 0; x < terrain.width(); ++x) {
            const Ground ground = terrain[{x, y}];
            clearAbove[x] = ground == Ground::Water || ground == Ground::Rock ? 0 : clearAbove[x] + 1;
            tallColumns = clearAbove[x] >= side ? tallColumns + 1 : 0;
            if (tallColumns < side)
                continue;
            const CellRect square = CellRect::square({x - side + 1, y - side + 1}, side);
            const CellPos away = square.centre() - near;
            if (const int far = away.x * away.x + away.y * away.y; far < nearest) {
                nearest = far;
                site = square;
            }
        }
    }
    return site;
}

void mendCoasts(Terrain& terrain) {
    // Any fault has a cell whose neighbour to the left or right is across the waterline.
    std::vector<CellPos> suspects;
    for (int y = 0; y < terrain.height(); ++y) {
        const Ground* const row = &terrain[{0, y}];
        for (int x = 1; x < terrain.width(); ++x)
            if ((row[x - 1] == Ground::Water) != (row[x] == Ground::Water))
                suspects.insert(suspects.end(), {{x - 1, y}, {x, y}});
    }
    for (const CellPos pos : suspects)
        if (isWater(terrain, pos) && isLone(terrain, pos))
            terrain[pos] = Ground::Grass;
    // From here on land only sinks, so this ends, and no river is cut.
    while (!suspects.empty()) {
        const CellPos pos = suspects.back();
        suspects.pop_back();
        if (isWater(terrain, pos) || !(isLone(terrain, pos) || isPinch(terrain, pos)))
            continue;
        terrain[pos] = Ground::Water;
        for (const CellPos near : CellRect::square(pos).grown(1).intersected(terrain.bounds()))
            suspects.push_back(near);
    }
}

} // namespace holm::terrain
