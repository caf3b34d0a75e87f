#pragma once

// Seed, grow and fight: the steps that the generator and the brushes share.

#include "core/base/random.h"
#include "core/terrain/generator.h"

#include <functional>

namespace holm::terrain {

struct Seed {
    CellPos pos;
    Ground kind = Ground::Grass;
};

using Watcher = std::function<void(Stage, const Terrain&)>;

/// Up to `reach` cells from `pos` each way.
CellPos jittered(CellPos pos, int reach, Random& random);
/// The cell of a grid of this size that is nearest to `pos`.
constexpr CellPos clamped(CellPos pos, MapSize size) {
    return {std::clamp(pos.x, 0, size.width - 1), std::clamp(pos.y, 0, size.height - 1)};
}

/// A seed of grass somewhere in each square of the lattice.
std::vector<Seed> lattice(MapSize size, int spacing, Random& random);
/// The seeds claim free neighbours, in random order and by their kind's vigour, until none is free.
Terrain grow(MapSize size, std::span<const Seed> seeds, Random& random, const Watcher& watch = {});
/// One round in which each cell goes to the kind that is strongest around it.
void fight(Terrain& terrain);
/// Territories of the given kinds, drawn evenly.
Terrain patchwork(MapSize size, int spacing, std::span<const Ground> kinds, Random& random);

/// Moves the borders of `kind` in or out until it has `cells` cells, or can move no further.
/// Water trades with all land, and other kinds with grass. Only cells in `area` change.
void balance(Terrain& terrain, Ground kind, int cells, CellRect area, Random& random);
int countOf(const Terrain& terrain, Ground kind);

/// Every `step`th cell each way.
Terrain sampled(const Terrain& terrain, int step);
/// The size of a grid whose cells stand for `step` x `step` of these.
constexpr MapSize coarser(MapSize size, int step) {
    return {(size.width + step - 1) / step, (size.height + step - 1) / step};
}
/// The cell in the middle of the square that `pos` of such a grid stands for.
constexpr CellPos finer(CellPos pos, int step, MapSize size) {
    return clamped({pos.x * step + step / 2, pos.y * step + step / 2}, size);
}

} // namespace holm::terrain
