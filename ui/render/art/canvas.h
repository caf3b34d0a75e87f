#pragma once

#include "core/base/random.h"
#include "core/map/geometry.h"
#include "ui/render/art/colours.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <span>
#include <vector>

namespace holm::render {

/// The side of a cell in the units that pictures are drawn in.
inline constexpr double kCell = 32;
inline constexpr QRectF kWholeCell{0, 0, kCell, kCell};
inline constexpr QPointF kMiddle{kCell / 2, kCell / 2};

constexpr QRectF inset(const QRectF& rect, double margin) {
    return rect.adjusted(margin, margin, -margin, -margin);
}

/// A transparent layer to draw on, in units, from the corner of the picture's own cell.
class Layer {
public:
    Layer(CellRect bounds, int cellSize);

    /// The nearest length that is a whole number of pixels, and at least one.
    double snapped(double length) const { return std::max(1.0, std::round(length * scale_)) / scale_; }

    /// Its edges fall on pixel edges, so it is crisp at any size, unless setOrigin() is in force.
    void rect(const QRectF& rect, const QBrush& brush);
    void outline(const QRectF& rect, double width, const QColor& colour);
    void rounded(const QRectF& rect, double radius, const QBrush& brush);
    void oval(QPointF centre, double across, double down, const QBrush& brush);
    void disc(QPointF centre, double radius, const QBrush& brush) { oval(centre, radius, radius, brush); }
    void ring(QPointF centre, double across, double down, double width, const QColor& colour);
    void polygon(std::span<const QPointF> corners, const QBrush& brush);
    void polygon(std::initializer_list<QPointF> corners, const QBrush& brush) {
        polygon(std::span(corners), brush);
    }
    void fill(const QPainterPath& path, const QBrush& brush);
    void line(std::initializer_list<QPointF> points, double width, const QColor& colour);
    /// With flat ends. `dash` and `gap` are lengths; the line starts with half a gap.
    void stroke(const QPainterPath& path, double width, const QColor& colour, double dash = 0,
                double gap = 0);

    /// Puts the origin at `centre` for what follows, turned clockwise.
    void setOrigin(QPointF centre, double degrees = 0, double size = 1);
    void resetOrigin();
    /// Colours all that is drawn so far.
    void tint(const QColor& colour);
    void composite(const QImage& image, double opacity = 1);

    QImage& image() { return image_; }
    /// Nothing more can be drawn after this.
    QImage take();

private:
    QImage image_;
    QPainter painter_;
    double scale_;
    QTransform home_;
    bool hasOrigin_ = false;
};

/// A place from which smoke or steam rises.
struct Vent {
    QPointF at;
    bool isSteam = false;
};

/// Three layers: what lies flat, the soft shadows on it, and what stands above them.
class Canvas {
public:
    Canvas(CellRect bounds, int cellSize, std::uint64_t seed);

    Layer floor;
    Layer shadow;
    Layer top;
    std::vector<Vent> vents;

    double between(double low, double high) { return low + (high - low) * random_.below(1024) / 1023; }
    /// Restarts the random numbers, so that a part looks the same whatever was drawn before it.
    void reseed(int part) { random_ = Random::seeded(seed_ + (static_cast<std::uint64_t>(part) << 32)); }
    int below(int count) { return random_.below(count); }
    template <typename List>
    auto oneOf(const List& list) {
        return list[below(static_cast<int>(list.size()))];
    }

    QImage flattened();

private:
    std::uint64_t seed_;
    Random random_;
};

struct NoParams {};

/// A family of sprites that one function draws. `Params` picks one of them: it is a struct of up to four
/// small numbers, flags or enums. If it has a seed(), that starts the canvas's random numbers.
template <typename Params = NoParams>
struct SpriteSet {
    void (*draw)(Canvas&, Params);
    /// The cells that it may draw on, relative to its own.
    CellRect bounds{0, 0, 1, 1};
    /// A colour to multiply very small sprites by, so that they can still be told apart; 0 for none.
    QRgb (*tone)(Params) = nullptr;
};

} // namespace holm::render
