#include "ui/render/art/canvas.h"

namespace holm::render {
namespace {

constexpr double kShadowOpacity = 0.27;

QImage clearImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

Sheet::Sheet(CellRect frame, int cellSize)
    : image_(clearImage(QSize(frame.width, frame.height) * cellSize)), painter_(&image_),
      scale_(cellSize / kCell), home_(scale_, 0, 0, scale_, -frame.x * cellSize, -frame.y * cellSize) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter_.setPen(Qt::NoPen);
    painter_.setTransform(home_);
}

void Sheet::rect(const QRectF& rect, const QBrush& brush) {
    if (isPlaced_) {
        painter_.fillRect(rect, brush);
        return;
    }
    if (rect.isEmpty())
        return;
    const QRectF exact = home_.mapRect(rect);
    const auto nearest = [](double edge) { return static_cast<int>(std::floor(edge + 0.501)); };
    QRect pixels(QPoint(nearest(exact.left()), nearest(exact.top())),
                 QPoint(nearest(exact.right()) - 1, nearest(exact.bottom()) - 1));
    // What is thinner than a pixel takes a whole one, and is fainter for it.
    if (exact.width() < 1)
        pixels = {static_cast<int>(exact.center().x()), pixels.y(), 1, pixels.height()};
    if (exact.height() < 1)
        pixels = {pixels.x(), static_cast<int>(exact.center().y()), pixels.width(), 1};
    if (brush.style() != Qt::SolidPattern) {
        painter_.fillRect(home_.inverted().mapRect(QRectF(pixels)), brush);
        return;
    }
    // Most of a picture is such rectangles, and QPainter takes longer to begin one than this to fill it.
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

void Sheet::frame(const QRectF& r, double width, const QColor& colour) {
    rect({r.left(), r.top(), r.width(), width}, colour);
    rect({r.left(), r.bottom() - width, r.width(), width}, colour);
    rect({r.left(), r.top() + width, width, r.height() - 2 * width}, colour);
    rect({r.right() - width, r.top() + width, width, r.height() - 2 * width}, colour);
}

void Sheet::rounded(const QRectF& rect, double radius, const QBrush& brush) {
    painter_.setBrush(brush);
    painter_.drawRoundedRect(rect, radius, radius);
}

void Sheet::oval(QPointF centre, double across, double down, const QBrush& brush) {
    painter_.setBrush(brush);
    painter_.drawEllipse(centre, across, down);
}

void Sheet::polygon(std::initializer_list<QPointF> corners, const QBrush& brush) {
    painter_.setBrush(brush);
    painter_.drawPolygon(corners.begin(), static_cast<int>(corners.size()), Qt::WindingFill);
}

void Sheet::fill(const QPainterPath& path, const QBrush& brush) {
    painter_.fillPath(path, brush);
}

void Sheet::line(std::initializer_list<QPointF> points, double width, const QColor& colour) {
    QPainterPath path;
    path.addPolygon(QPolygonF(points));
    painter_.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Sheet::stroke(const QPainterPath& path, double width, const QColor& colour, double dash, double gap) {
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (dash > 0) {
        pen.setDashPattern({dash / width, gap / width});
        pen.setDashOffset((dash + gap / 2) / width);
    }
    painter_.strokePath(path, pen);
}

void Sheet::place(QPointF centre, double degrees, double size) {
    painter_.setTransform(
        QTransform(home_).translate(centre.x(), centre.y()).rotate(degrees).scale(size, size));
    isPlaced_ = true;
}

void Sheet::unplace() {
    painter_.setTransform(home_);
    isPlaced_ = false;
}

void Sheet::glaze(const QColor& colour) {
    painter_.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter_.fillRect(painter_.transform().inverted().mapRect(QRectF(image_.rect())), colour);
    painter_.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void Sheet::cover(const QImage& image, double opacity) {
    painter_.save();
    painter_.resetTransform();
    painter_.setOpacity(opacity);
    painter_.drawImage(image_.rect(), image);
    painter_.restore();
}

QImage Sheet::take() {
    painter_.end();
    return std::move(image_);
}

// Shadows are drawn small and then enlarged, which softens them for nothing.
Canvas::Canvas(CellRect frame, int cellSize, std::uint64_t seed)
    : floor(frame, cellSize), shadow(frame, std::max(12, cellSize / 3)), top(frame, cellSize), seed_(seed),
      random_(Random::seeded(seed)) {}

QImage Canvas::flattened() {
    floor.cover(shadow.image(), kShadowOpacity);
    floor.cover(top.image());
    return floor.take();
}

} // namespace holm::render
