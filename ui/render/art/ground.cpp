#include "ui/render/art/props.h"
#include "ui/render/art/sprite_sets.h"
#include "ui/render/palette.h"

#include <numeric>

namespace holm::render {
namespace {

/// How far an edge wanders from the straight.
constexpr double kBulge = 0.36;

/// From 0 to 1 as `value` passes from `from` to `to`.
double rising(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// How much the cell before, this one and the next count at a place in the cell. The spline turns stairs
/// into slopes, and the sharper part keeps a lone cell from melting away.
std::array<double, 3> weightsAt(double t) {
    constexpr double kSpline = 0.7;
    const double before = kSpline * (1 - t) * (1 - t) / 2 + (1 - kSpline) * std::max(0.5 - t, 0.0);
    const double after = kSpline * t * t / 2 + (1 - kSpline) * std::max(t - 0.5, 0.0);
    return {before, 1 - before - after, after};
}

/// A colour that is built up by blending translucent colours over each other.
class Blend {
public:
    Blend& add(const QColor& colour, double opacity) {
        const std::array paint{colour.red(), colour.green(), colour.blue(), 255};
        for (std::size_t i = 0; i < paint.size(); ++i)
            channels_[i] += (paint[i] - channels_[i]) * opacity;
        return *this;
    }
    QRgb premultiplied() const {
        return qRgba(qRound(channels_[0]), qRound(channels_[1]), qRound(channels_[2]), qRound(channels_[3]));
    }

private:
    std::array<double, 4> channels_{};
};

/// Colours each pixel by how far inside the patch it is: 0 well outside, 0.5 on the edge, 1 well inside.
/// That depends only on the cells near the pixel, so neighbouring pictures always meet.
/// `paint(depth, past)` gives the colour; `past(edge)` is the share of the pixel that is deeper than `edge`.
template <typename Surface, typename Paint>
void drawPatch(Canvas& canvas, Patch<Surface> patch, Paint paint) {
    QImage& image = canvas.floor.image();
    const int side = image.width();
    const double blur = 0.6 / side;
    std::array<QRgb, 257> colours{};
    for (std::size_t i = 0; i < colours.size(); ++i) {
        const double depth = static_cast<double>(i) / 256;
        colours[i] = paint(depth, [&](double edge) {
                         return rising(depth, edge - blur, edge + blur);
                     }).premultiplied();
    }
    std::vector<std::array<double, 3>> weights(side);
    for (int i = 0; i < side; ++i)
        weights[i] = weightsAt((i + 0.5) / side);
    std::vector<double> bulges(2 * static_cast<std::size_t>(side));
    for (int i = 0; i < 2 * side; ++i) {
        const int diagonal = i / side;
        const double t = (i % side + 1.0) / side;
        const double from = patch.bulges >> diagonal & 1;
        bulges[i] =
            kBulge * (2 * std::lerp(from, patch.bulges >> (diagonal + 1) & 1, t * t * (3 - 2 * t)) - 1);
    }
    for (int y = 0; y < side; ++y) {
        std::array<double, 3> columns{};
        for (int bit = 0; bit < 9; ++bit)
            columns[bit % 3] += (patch.neighbours >> bit & 1) * weights[y][bit / 3];
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const double depth = std::inner_product(columns.begin(), columns.end(), weights[x].begin(), 0.0);
            line[x] = colours[qRound(256 * (depth + bulges[x + y] * depth * (1 - depth)))];
        }
    }
}

void drawWaterMask(Canvas& canvas, Patch<Ground> patch) {
    drawPatch(canvas, patch, [](double, auto past) { return Blend().add(kWhite, past(0.5)); });
}

void drawShore(Canvas& canvas, Patch<Ground> patch) {
    const QColor sand = colourOf(Ground::Sand);
    drawPatch(canvas, patch, [&](double depth, auto past) {
        const double sea = past(0.52);
        const double open = 1 - rising(depth, 0.5, 1);
        return Blend()
            .add(sand, past(0.27) - past(0.56))
            .add(0xd9c592, 0.8 * (rising(depth, 0.38, 0.5) - past(0.56)) * past(0.27))
            .add(0x9fe0d8, 0.9 * sea * open)
            .add(kWhite, 0.8 * (past(0.5) - past(0.57)))
            .add(kWhite, 0.17 * (past(0.84) - past(0.87)));
    });
}

void drawGroundPatch(Canvas& canvas, Patch<Ground> patch) {
    const Ground ground = patch.surface;
    const QColor colour = colourOf(ground);
    drawPatch(canvas, patch, [&](double depth, auto past) {
        if (ground == Ground::Forest)
            return Blend().add(shaded(colour, 0.08), rising(depth, 0.25, 0.95));
        if (ground == Ground::Marsh)
            return Blend().add(colour, rising(depth, 0.25, 0.65));
        return Blend().add(colour, 0.45 * rising(depth, 0.2, 0.45)).add(colour, past(0.45));
    });
}

void drawCoverPatch(Canvas& canvas, Patch<Cover> patch) {
    const Cover cover = patch.surface;
    drawPatch(canvas, patch, [&](double depth, auto past) {
        if (cover == Cover::Park)
            return Blend().add(0x7fb96c, past(0.4)).add(0x93c978, past(0.47));
        if (cover == Cover::Rubble)
            return Blend().add(0xb2a58f, rising(depth, 0.12, 0.36));
        if (cover == Cover::Flood)
            return Blend()
                .add(0x8a8560, 0.5 * rising(depth, 0.15, 0.35))
                .add(0xdfeee6, past(0.36))
                .add(0x6aa3b3, past(0.43));
        if (cover == Cover::Fire)
            return Blend()
                .add(0x40322f, 0.9 * rising(depth, 0.15, 0.5))
                .add(0xc9441f, 0.6 * rising(depth, 0.45, 0.9));
        return Blend()
            .add(0xdcf03c, 0.8 * rising(depth, 0.1, 0.45))
            .add(0x7d8a34, 0.8 * rising(depth, 0.45, 0.75));
    });
}

QPointF somewhere(Canvas& canvas, double margin) {
    return {canvas.between(margin, kCell - margin), canvas.between(margin, kCell - margin)};
}

void drawTuft(Canvas& canvas, QPointF foot, double height, const QColor& colour) {
    canvas.floor.line({foot + QPointF(-0.55, -0.75) * height, foot, foot + QPointF(0.05, -1) * height, foot,
                       foot + QPointF(0.6, -0.7) * height},
                      0.7, colour);
}

void drawWavelet(Canvas& canvas, const QColor& colour) {
    const QPointF at = somewhere(canvas, 8);
    QPainterPath wave(at - QPointF(6, 0));
    wave.quadTo(at + QPointF(-3, 2.4), at);
    wave.quadTo(at + QPointF(3, 2.4), at + QPointF(6, 0));
    canvas.floor.stroke(wave, 0.9, colour);
}

void drawGroundDetail(Canvas& canvas, GroundDetail detail) {
    switch (detail.ground) {
    case Ground::Water: drawWavelet(canvas, faint(kWhite, 0.22)); break;
    case Ground::Sand:
        drawWavelet(canvas, faint(kTimber, 0.16));
        canvas.floor.disc(somewhere(canvas, 4), 0.7, faint(kTimber, 0.3));
        break;
    case Ground::Marsh: {
        const QPointF pond = somewhere(canvas, 11);
        canvas.floor.oval(pond, canvas.between(5, 9), 3.4, QColor(0x7cc0c2));
        canvas.floor.oval(pond + QPointF(canvas.between(-4, 4), 3), 5, 2.6, QColor(0x7cc0c2));
        for (int i = 0; i < 3; ++i) {
            const QPointF foot = somewhere(canvas, 5) + QPointF(0, 3);
            drawTuft(canvas, foot, 5.5, 0x4f7a52);
            canvas.floor.oval(foot + QPointF(0.3, -5.5), 0.7, 1.4, QColor(kTimber));
        }
        break;
    }
    default:
        for (int i = 0; i <= detail.variant % 2; ++i)
            drawTuft(canvas, somewhere(canvas, 5), 2.8, faint(kLeaf, 0.6));
        if (detail.variant % 4 == 0)
            drawFlowers(canvas, QRectF(somewhere(canvas, 10) - QPointF(5, 4), QSizeF(10, 8)), 3);
    }
}

/// Calls `draw(centre, size)` for a few things scattered over a cell, from north to south.
/// Towards a side where their ground ends they draw back and are smaller.
template <typename Draw>
void scatter(Canvas& canvas, Scatter cell, Draw draw) {
    static constexpr std::array<std::array<QPointF, 3>, 4> kPlaces{{{{{8, 5}, {25, 11}, {12, 23}}},
                                                                    {{{22, 4}, {6, 14}, {23, 23}}},
                                                                    {{{15, 5}, {26, 20}, {7, 23}}},
                                                                    {{{5, 7}, {23, 8}, {17, 24}}}}};
    const auto limit = [&](int side, double margin) { return (cell.sides & side) != 0 ? 0 : margin; };
    const auto& places = kPlaces[cell.variant % kPlaces.size()];
    for (const QPointF& place : places) {
        const QPointF free = place + QPointF(canvas.between(-3, 3), canvas.between(-2, 2));
        const QPointF held(std::clamp(free.x(), limit(kWest, 10), kCell - limit(kEast, 10)),
                           std::clamp(free.y(), limit(kNorth, 9), kCell - limit(kSouth, 12)));
        const double size = canvas.between(0.82, 1.12);
        const QPointF shift = held - free;
        if (shift.isNull())
            draw(free, size);
        else if (shift.x() == 0 || shift.y() == 0 || cell.sides == 0 || &place == &places.back())
            draw(free + shift * canvas.between(0.4, 1.2), size * 0.84);
    }
}

void drawTrees(Canvas& canvas, Scatter cell) {
    static constexpr std::array<QRgb, 6> kLeaves{kLeaf, 0x52945a, 0x68a659, 0x4b8d5a, 0x5c9d55, 0x7bad55};
    scatter(canvas, cell, [&](QPointF crown, double size) {
        if (canvas.below(8) < (cell.isConiferous ? 6 : 1))
            drawConifer(canvas, crown, 9.5 * size, blended(0x3c7f62, kLeaf, canvas.between(0, 0.4)));
        else
            drawTree(canvas, crown, 9.8 * size, canvas.oneOf(kLeaves));
    });
}

void drawBoulders(Canvas& canvas, Scatter cell) {
    const bool isInner = cell.sides == (kNorth | kEast | kSouth | kWest);
    const auto stone = [&] { return blended(0xa6a6a6, 0xb5ad9f, canvas.between(0, 1)); };
    if (isInner && cell.variant % 3 != 0) {
        drawBoulder(canvas, somewhere(canvas, 10), canvas.between(15, 23), stone());
        return;
    }
    scatter(canvas, cell, [&](QPointF centre, double size) {
        if (canvas.below(4) != 0)
            drawBoulder(canvas, centre, canvas.between(4, 11) * size, stone());
    });
}

} // namespace

const SpriteSet<Patch<Ground>> kWaterMask{drawWaterMask};
const SpriteSet<Patch<Ground>> kShore{drawShore};
const SpriteSet<Patch<Ground>> kGroundPatch{drawGroundPatch};
const SpriteSet<Patch<Cover>> kCoverPatch{drawCoverPatch};
const SpriteSet<GroundDetail> kGroundDetail{drawGroundDetail};
const SpriteSet<Scatter> kTrees{drawTrees, {-1, -1, 3, 3}};
const SpriteSet<Scatter> kBoulders{drawBoulders, {-1, -1, 3, 3}};

} // namespace holm::render
