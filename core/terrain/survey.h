#pragma once

// Measuring and mending what the generator has grown.

#include "core/terrain/generator.h"

namespace holm::terrain {

/// The pieces of water, or of land, whose cells are connected through shared sides.
class Pieces {
public:
    enum class Of : std::uint8_t { Water, Land };

    Pieces(const Terrain& terrain, Of what);

    int largest() const { return largest_; }
    int total() const { return total_; }
    /// Turns each piece of fewer than `cells` cells into `ground`.
    void replaceSmallerThan(int cells, Ground ground, Terrain& terrain) const;

private:
    /// A stretch of one row. The runs of a piece form a tree, whose root knows the piece's size.
    struct Run {
        CellPos start;
        int length;
        int parent;
        int cells;
    };

    int rootOf(int run) const;
    void join(int a, int b);

    std::vector<Run> runs_;
    int largest_ = 0;
    int total_ = 0;
};

/// The square without water or rock whose middle is nearest to `near`; empty if there is none.
CellRect findTownSite(const Terrain& terrain, int side, CellPos near);
/// Leaves no lone cell of water or land, and no water that touches only by a corner.
void mendCoasts(Terrain& terrain);

} // namespace holm::terrain
