#include "ui/render/art/props.h"

#include "ui/render/art/solids.h"

#include <QLineF>

namespace holm::render {
namespace {

QPointF towards(double degrees, double length) {
    return QLineF::fromPolar(length, degrees).p2();
}

} // namespace

void drawTree(Canvas& canvas, QPointF crown, double radius, const QColor& leaves) {
    Layer& top = canvas.top;
    const auto at = [&](double x, double y) { return crown + QPointF(x, y) * radius; };
    canvas.shadow.oval(at(0.55, 0.75), 1.05 * radius, 0.75 * radius, QColor(kInk));
    top.rect({at(-0.12, 0.6), at(0.12, 1.25)}, shaded(kTimber, 0.15));
    top.oval(crown, radius, 0.94 * radius, shaded(leaves, 0.24));
    top.disc(at(-0.16, -0.19), 0.78 * radius, leaves);
    top.disc(at(canvas.between(0.1, 0.35), canvas.between(-0.1, 0.25)), 0.42 * radius, leaves);
    top.disc(at(canvas.between(-0.42, -0.25), -0.38), 0.38 * radius, lit(leaves, 0.2));
}

void drawConifer(Canvas& canvas, QPointF crown, double radius, const QColor& needles) {
    const auto at = [&](double x, double y) { return crown + QPointF(x, y) * radius; };
    canvas.shadow.polygon({at(-0.5, 1.2), at(0.3, 0.3), at(1.8, 1.3), at(0.4, 1.4)}, QColor(kInk));
    canvas.top.rect({at(-0.1, 0.6), at(0.1, 1.2)}, shaded(kTimber, 0.2));
    for (const auto& [tip, skirt, half] : {std::array{-0.75, 0.75, 0.92}, std::array{-1.4, 0.0, 0.66}}) {
        canvas.top.polygon({at(0, tip), at(half, skirt), at(0, skirt + 0.2), at(-half, skirt)},
                           shaded(needles, 0.22));
        canvas.top.polygon({at(0, tip), at(0.05, skirt + 0.14), at(-half, skirt)},
                           lit(needles, tip < -1 ? 0.14 : 0.04));
    }
}

void drawGardenTree(Canvas& canvas, QPointF crown, double radius) {
    static constexpr std::array<QRgb, 4> kGreens{kLeaf, 0x6fab54, 0x80b356, 0x55965a};
    static constexpr std::array<QRgb, 2> kShowy{0xeab4bd, 0xdcb650};
    drawTree(canvas, crown, radius, canvas.below(12) == 0 ? canvas.oneOf(kShowy) : canvas.oneOf(kGreens));
}

void drawBoulder(Canvas& canvas, QPointF centre, double radius, const QColor& stone) {
    const auto at = [&](double x, double y) {
        return centre + QPointF(x + canvas.between(-0.13, 0.13), y + canvas.between(-0.13, 0.13)) * radius;
    };
    const QPointF west = at(-1, 0.35), shoulder = at(-0.65, -0.5), peak = at(0.05, -0.95);
    const QPointF back = at(0.7, -0.4), east = at(1, 0.45), south = at(0.1, 0.8), knee = at(0.1, -0.05);
    canvas.shadow.oval(centre + QPointF(0.45, 0.45) * radius, radius, 0.62 * radius, QColor(kInk));
    canvas.top.polygon({west, shoulder, peak, back, east, south}, stone);
    canvas.top.polygon({knee, back, east, south}, shaded(stone, 0.27));
    canvas.top.polygon({shoulder, peak, back, knee}, lit(stone, 0.38));
}

void drawFlowers(Canvas& canvas, const QRectF& bed, int count) {
    static constexpr std::array<QRgb, 3> kPetals{kWhite, 0xf6dc72, 0xeb9aa6};
    const QColor petals = canvas.oneOf(kPetals);
    for (int i = 0; i < count; ++i) {
        const double x = canvas.between(bed.left(), bed.right());
        canvas.floor.disc({x, canvas.between(bed.top(), bed.bottom())}, 0.8, petals);
    }
}

void drawPool(Canvas& canvas, const QRectF& water) {
    canvas.floor.rect(inset(water, -1.3), QColor(kWhite));
    canvas.floor.rect(water, QColor(kPool));
    canvas.floor.rect({water.left(), water.top(), water.width(), 1}, faint(kGlass, 0.4));
}

void drawBasin(Canvas& canvas, QPointF centre, double radius) {
    canvas.shadow.disc(centre + QPointF(1, 0.8), radius, QColor(kInk));
    canvas.top.disc(centre, radius, QColor(kWhite));
    canvas.top.disc(centre, 0.82 * radius, shaded(kPool, 0.22));
    canvas.top.disc(centre + QPointF(0.04, 0.06) * radius, 0.74 * radius, QColor(kPool));
    canvas.top.disc(centre, 0.46 * radius, lit(kPool, 0.45));
    for (int degrees = 0; degrees < 360; degrees += 60)
        canvas.top.disc(centre + towards(degrees, 0.46 * radius), 0.08 * radius, QColor(kWhite));
    canvas.top.oval(centre - QPointF(0, 0.16 * radius), 0.15 * radius, 0.32 * radius, QColor(kWhite));
}

void drawCar(Layer& layer, const QColor& paint) {
    layer.rounded({-5, -2.6, 10, 5.2}, 1.7, paint);
    layer.rounded({-3.3, -2.1, 5.8, 4.2}, 1.1, shaded(kGlass, 0.35));
    layer.rect({-2.3, -2, 3.2, 4}, lit(paint, 0.2));
}

void drawParkedCar(Canvas& canvas, QPointF centre, const QColor& paint) {
    Layer& floor = canvas.floor;
    const QRectF body(centre - QPointF(2.2, 4.3), QSizeF(floor.snapped(4.4), 8.6));
    floor.rect(body.translated(0.9, 0.7), faint(kInk, 0.3));
    floor.rect(body.adjusted(0.6, -0.5, -0.6, 0.5), paint);
    floor.rect(body, paint);
    floor.rect(body.adjusted(0.5, 2, -0.5, -1.2), shaded(kGlass, 0.3));
    floor.rect(body.adjusted(0.4, 3.5, -0.4, -2.2), lit(paint, 0.2));
}

void drawCarPark(Canvas& canvas, const QRectF& area) {
    canvas.floor.rect(area, lit(kAsphalt, 0.24));
    const double bay = canvas.floor.snapped(7.5);
    const int bays = static_cast<int>((area.width() - 2) / bay);
    const double left = area.center().x() - bays * bay / 2;
    for (int row = 0; row < (area.height() >= 28 ? 2 : 1); ++row) {
        const double y = row == 0 ? area.top() + 1 : area.bottom() - 12;
        for (int i = 0; i <= bays; ++i) {
            canvas.floor.rect({left + i * bay - 0.3, y, 0.6, 11}, faint(kWhite, 0.7));
            if (i < bays && canvas.below(5) < 3)
                drawParkedCar(canvas, {left + (i + 0.5) * bay, y + 5.5}, canvas.oneOf(kCarPaints));
        }
    }
}

void drawContainer(Canvas& canvas, const QRectF& base, const QColor& paint) {
    constexpr double kHeight = 3;
    castShadow(canvas, base, kHeight + 1);
    const QRectF lid = base.translated(0, -kHeight);
    canvas.top.rect(base.united(lid), shaded(paint, 0.28));
    canvas.top.rect(lid, lit(paint, 0.08));
    for (double x = lid.left() + 1.6; x < lid.right() - 1; x += 2.2)
        canvas.top.rect({x, lid.top() + 0.6, 0.5, lid.height() - 1.2}, faint(kInk, 0.15));
}

QRectF drawLot(Canvas& canvas, int side, const QColor& surface, const QColor& border) {
    const QRectF whole(0, 0, side * kCell, side * kCell);
    const QRectF lot = inset(whole, canvas.floor.snapped(side == 1 ? 1 : 1.6));
    canvas.floor.rect(whole, QColor(kPavement));
    canvas.floor.rect(lot, surface);
    canvas.floor.outline(lot, canvas.floor.snapped(side == 1 ? 0.6 : 1.3), border);
    return lot;
}

void drawBolt(Layer& layer, QPointF centre, double height, const QColor& colour) {
    layer.setOrigin(centre, 0, height / 20);
    layer.polygon({{2.5, -10}, {-6, 1.8}, {-0.8, 1.8}, {-2.5, 10}, {6, -2.2}, {0.8, -2.2}}, colour);
    layer.resetOrigin();
}

void drawStar(Layer& layer, QPointF centre, double radius, const QColor& colour) {
    QPainterPath star(centre + towards(90, radius));
    for (int i = 1; i < 10; ++i)
        star.lineTo(centre + towards(90 + 36 * i, i % 2 == 0 ? radius : 0.45 * radius));
    layer.fill(star, colour);
}

void drawFlame(Layer& layer, QPointF foot, double height, double lean, const QColor& colour) {
    const auto at = [&](double x, double y) { return foot + QPointF(x + lean * y * y, -y) * height; };
    QPainterPath flame(at(0, 0));
    flame.cubicTo(at(-0.3, 0), at(-0.42, 0.3), at(-0.24, 0.58));
    flame.lineTo(at(-0.15, 0.46));
    flame.quadTo(at(-0.2, 0.8), at(0.04, 1));
    flame.cubicTo(at(0.04, 0.68), at(0.33, 0.58), at(0.33, 0.3));
    flame.quadTo(at(0.32, 0), at(0, 0));
    layer.fill(flame, colour);
}

void drawTrefoil(Layer& layer, QPointF centre, double discRadius, QRgb disc, double radius, QRgb colour) {
    layer.disc(centre, discRadius, QColor(disc));
    const QRectF outer = inset(QRectF(centre, centre), -radius);
    const QRectF inner = inset(outer, 0.68 * radius);
    QPainterPath blades;
    for (int degrees = 0; degrees < 360; degrees += 120) {
        blades.arcMoveTo(outer, degrees);
        blades.arcTo(outer, degrees, 60);
        blades.arcTo(inner, degrees + 60, -60);
    }
    blades.addEllipse(centre, 0.2 * radius, 0.2 * radius);
    layer.fill(blades, QColor(colour));
}

} // namespace holm::render
