#pragma once

// A zone's picture is a layout of pieces. Its variant picks a layout and whether to mirror it.

#include "ui/render/art/solids.h"

namespace holm::render {

struct Piece {
    enum Kind : std::uint8_t { None, Block, Terrace, Shop, Hall, Mill, Tank, Chimney, Yard, Parking, Court };

    Kind kind = None;
    /// Where it stands, and how high it is.
    std::uint8_t x = 0, y = 0, width = 0, depth = 0, height = 0;
};

/// From north to south.
using Layout = std::array<Piece, 6>;
inline constexpr int kLayoutsPerLevel = 3;
using Layouts = std::array<Layout, kLayoutsPerLevel>;

/// Keeps track of what is taken on a lot, so that trees can fill what is left.
class Site {
public:
    explicit Site(Canvas& canvas, int side = 3) : canvas_(canvas), side_(side * kCell) {}

    /// Calls `draw(kind, base, height)` for each piece.
    template <typename Draw>
    void build(const Layouts& layouts, int variant, Draw draw) {
        const bool mirrored = variant / kLayoutsPerLevel % 2 == 1;
        for (const Piece& piece : layouts[variant % kLayoutsPerLevel]) {
            if (piece.kind == Piece::None)
                break;
            const QRectF base(mirrored ? side_ - piece.x - piece.width : piece.x, piece.y, piece.width,
                              piece.depth);
            draw(piece.kind, take(base, piece.height), static_cast<double>(piece.height));
        }
    }

    /// Returns `base`.
    QRectF take(const QRectF& base, double height = 0);
    /// Up to `count` of them, as far as there is room.
    void plantTrees(int count);

private:
    Canvas& canvas_;
    double side_;
    std::vector<QRectF> taken_;
};

/// A zone on which nothing is built yet: a pale plot with a symbol of its kind.
void drawVacantPlot(Canvas& canvas, const QColor& colour, std::span<const QPointF> symbol);

} // namespace holm::render
