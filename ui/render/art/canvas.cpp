#include "ui/render/art/canvas.h"

#include "ui/render/image.h"

namespace holm::render {

Layer::Layer(CellRect bounds, int cellSize)
    : image_(transparentImage(QSize(bounds.width, bounds.height) * cellSize)), painter_(&image_),
      scale_(cellSize / kCell), home_(scale_, 0, 0, scale_, -bounds.x * cellSize, -bounds.y * cellSize) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter_.setPen(Qt::NoPen);
    painter_.setTransform(home_);
}

void Layer::rect(const QRectF& rect, const QBrush& brush) {
    if (hasOrigin_) {
        painter_.fillRect(rect, brush);
        return;
    }
    if (rect.isEmpty())
        return;
    const QRectF exact = home_.mapRect(rect);
    const auto nearest = [](double edge) { return static_cast<int>(std::floor(edge + 0.501)); };
    QRect pixels(QPoint(nearest(exact.left()), nearest(exact.top())),
                 QPoint(nearest(exact.right()) - 1, nearest(exact.bottom()) - 1));
    // A rectangle thinner than a pixel fills a whole one, with less opacity.
    if (exact.width() < 1)
        pixels = {static_cast<int>(exact.center().x()), pixels.y(), 1, pixels.height()};
    if (exact.height() < 1)
        pixels = {pixels.x(), static_cast<int>(exact.center().y()), pixels.width(), 1};
    if (brush.style() != Qt::SolidPattern) {
        painter_.fillRect(home_.inverted().mapRect(QRectF(pixels)), brush);
        return;
    }
    // Blended by hand: most shapes are small solid rectangles, where the overhead of QPainter dominates.
    const QRgb colour = qPremultiply(
        faint(brush.color(), std::min(exact.width(), 1.0) * std::min(exact.height(), 1.0)).rgba());
    const unsigned kept = 256 - (qAlpha(colour) * 257 + 128) / 256;
    pixels &= image_.rect();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        QRgb* line = reinterpret_cast<QRgb*>(image_.scanLine(y)) + pixels.left();
        if (kept == 0)
            std::fill_n(line, pixels.width(), colour);
        else
            std::transform(line, line + pixels.width(), line, [&](QRgb under) {
                const QRgb sum = colour + ((under & 0xff00ff) * kept >> 8 & 0xff00ff) +
                                 ((under >> 8 & 0xff00ff) * kept & 0xff00ff00);
                return sum | (under >= 0xff000000 ? 0xff000000 : 0);
            });
    }
}

void Layer::outline(const QRectF& r, double width, const QColor& colour) {
    rect({r.left(), r.top(), r.width(), width}, colour);
    rect({r.left(), r.bottom() - width, r.width(), width}, colour);
    rect({r.left(), r.top() + width, width, r.height() - 2 * width}, colour);
    rect({r.right() - width, r.top() + width, width, r.height() - 2 * width}, colour);
}

void Layer::rounded(const QRectF& rect, double radius, const QBrush& brush) {
    painter_.setBrush(brush);
    painter_.drawRoundedRect(rect, radius, radius);
}

void Layer::oval(QPointF centre, double across, double down, const QBrush& brush) {
    painter_.setBrush(brush);
    painter_.drawEllipse(centre, across, down);
}

void Layer::ring(QPointF centre, double across, double down, double width, const QColor& colour) {
    QPainterPath path;
    path.addEllipse(centre, across, down);
    stroke(path, width, colour);
}

void Layer::polygon(std::span<const QPointF> corners, const QBrush& brush) {
    painter_.setBrush(brush);
    painter_.drawPolygon(corners.data(), static_cast<int>(corners.size()), Qt::WindingFill);
}

void Layer::fill(const QPainterPath& path, const QBrush& brush) {
    painter_.fillPath(path, brush);
}

void Layer::line(std::initializer_list<QPointF> points, double width, const QColor& colour) {
    QPainterPath path;
    path.addPolygon(QPolygonF(points));
    painter_.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Layer::stroke(const QPainterPath& path, double width, const QColor& colour, double dash, double gap) {
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (dash > 0) {
        pen.setDashPattern({dash / width, gap / width});
        pen.setDashOffset((dash + gap / 2) / width);
    }
    painter_.strokePath(path, pen);
}

void Layer::setOrigin(QPointF centre, double degrees, double size) {
    painter_.setTransform(
        QTransform(home_).translate(centre.x(), centre.y()).rotate(degrees).scale(size, size));
    hasOrigin_ = true;
}

void Layer::resetOrigin() {
    painter_.setTransform(home_);
    hasOrigin_ = false;
}

void Layer::tint(const QColor& colour) {
    painter_.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter_.fillRect(painter_.transform().inverted().mapRect(QRectF(image_.rect())), colour);
    painter_.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void Layer::composite(const QImage& image, double opacity) {
    painter_.save();
    painter_.resetTransform();
    painter_.setOpacity(opacity);
    painter_.drawImage(image_.rect(), image);
    painter_.restore();
}

QImage Layer::take() {
    painter_.end();
    return std::move(image_);
}

// Shadows are drawn small and then enlarged, which blurs them at no cost.
Canvas::Canvas(CellRect bounds, int cellSize, std::uint64_t seed)
    : floor(bounds, cellSize), shadow(bounds, std::max(12, cellSize / 3)), top(bounds, cellSize), seed_(seed),
      random_(Random::seeded(seed)) {}

QImage Canvas::flattened() {
    constexpr double kShadowOpacity = 0.27;
    floor.composite(shadow.image(), kShadowOpacity);
    floor.composite(top.image());
    return floor.take();
}

} // namespace holm::render
