#include "ui/render/art/solids.h"

namespace holm::render {
namespace {

constexpr double kStorey = 6;

QRectF wallOf(const QRectF& base, double height) {
    return {base.left(), base.bottom() - height, base.width(), height};
}

void drawCurtain(Canvas& canvas, const QRectF& wall, const Finish& finish) {
    Layer& top = canvas.top;
    const QRectF glass = wall.adjusted(1, 1, -1, -1);
    QLinearGradient sky(glass.topLeft(), glass.bottomRight());
    sky.setStops({{0, lit(finish.glass, 0.45)}, {0.4, finish.glass}, {1, shaded(finish.glass, 0.4)}});
    top.rect(glass, sky);
    for (double y = glass.top() + top.snapped(kStorey); y < glass.bottom() - 2; y += top.snapped(kStorey))
        top.rect({glass.left(), y, glass.width(), 0.7}, faint(kWhite, 0.45));
    for (double x = glass.left() + top.snapped(5); x < glass.right() - 2; x += top.snapped(5))
        top.rect({x, glass.top(), 0.6, glass.height()}, faint(kInk, 0.25));
}

void drawWindows(Canvas& canvas, const QRectF& wall, const Finish& finish) {
    Layer& top = canvas.top;
    const double pitch = top.snapped(kStorey);
    const double side = std::min(top.snapped(2.7), wall.height() - 2.5);
    const int floors = std::max(1, static_cast<int>((wall.height() - 0.5) / pitch));
    const int bays = std::max(1, static_cast<int>((wall.width() - 1) / pitch));
    const QPointF first(wall.center().x() - ((bays - 1) * pitch + side) / 2, wall.top() + 1.8);
    const double length = (bays - 1) * pitch + side;

    if (finish.windows == Windows::Strips) {
        for (int bay = 0; bay < bays; ++bay)
            top.rect({first.x() + bay * pitch, first.y(), side, wall.height() - 3}, finish.glass);
        for (int floor = 1; floor < floors; ++floor)
            top.rect({first.x(), first.y() + floor * pitch - 1, length, 0.8}, faint(finish.wall, 0.6));
        return;
    }
    for (int floor = 0; floor < floors; ++floor) {
        const double y = first.y() + floor * pitch;
        if (finish.windows == Windows::Bands)
            top.rect({first.x(), y, length, side}, finish.glass);
        for (int bay = 0; bay < bays; ++bay) {
            const QRectF window(first.x() + bay * pitch, y, side, side);
            const bool glints = canvas.below(5) == 0;
            if (glints || finish.windows != Windows::Bands)
                top.rect(window, glints ? lit(finish.glass, 0.3) : finish.glass);
            if (finish.windows == Windows::Small)
                top.rect({window.left(), window.bottom(), side, 0.7}, faint(kWhite, 0.6));
            if (finish.windows == Windows::Balconies && bay % 3 == 0 && bay + 1 < bays)
                top.rect({window.left() - 1, window.bottom() - 0.6, pitch + side + 2, 1.6},
                         lit(finish.roof, 0.25));
        }
    }
}

void drawWall(Canvas& canvas, const QRectF& wall, const Finish& finish) {
    canvas.top.rect(wall, shaded(finish.wall, 0.04));
    if (finish.windows == Windows::Curtain)
        drawCurtain(canvas, wall, finish);
    else if (finish.windows != Windows::None)
        drawWindows(canvas, wall, finish);
    if (wall.height() > 2 * kStorey) {
        // Less of the sky's light reaches the street.
        QLinearGradient dusk(wall.topLeft(), wall.topLeft() + QPointF(0.25, 1) * wall.height());
        dusk.setStops({{0, faint(kInk, 0)}, {1, faint(kInk, 0.13)}});
        canvas.top.rect(wall, dusk);
    }
    canvas.top.rect({wall.left(), wall.top(), wall.width(), 1}, faint(kInk, 0.25));
    canvas.top.rect({wall.left(), wall.top(), 0.8, wall.height()}, faint(kWhite, 0.3));
    canvas.top.rect({wall.right() - 1.4, wall.top(), 1.4, wall.height()}, faint(kInk, 0.2));
    canvas.top.rect({wall.left(), wall.bottom() - 1, wall.width(), 1}, faint(kInk, 0.3));
}

QRectF drawBox(Canvas& canvas, const QRectF& base, double height, const Finish& finish) {
    Layer& top = canvas.top;
    const QRectF roof = base.translated(0, -height);
    top.rect(inset(base.united(roof), -0.7), faint(kInk, 0.22));
    drawWall(canvas, wallOf(base, height), finish);
    top.rect(roof, lit(blended(finish.wall, finish.roof, 0.25), 0.5));
    const QRectF deck = inset(roof, top.snapped(1.3));
    QLinearGradient sun(deck.topLeft(), deck.bottomRight());
    sun.setStops({{0, lit(finish.roof, 0.14)}, {1, finish.roof}});
    top.rect(deck, sun);
    top.rect({deck.left(), deck.top(), deck.width(), 1}, faint(kInk, 0.22));
    top.rect({deck.left(), deck.top() + 1, 1, deck.height() - 1}, faint(kInk, 0.22));
    return roof;
}

void drawSawtooth(Layer& top, const QRectF& eaves, const Finish& finish) {
    const int teeth = std::max(2, qRound(eaves.width() / 11));
    const double width = eaves.width() / teeth;
    for (int i = 0; i < teeth; ++i) {
        const double left = eaves.left() + i * width;
        const double ridge = left + 0.7 * width;
        const auto slope = [&](double foot, const QColor& colour) {
            top.polygon({{foot, eaves.top()},
                         {ridge, eaves.top() - 3.5},
                         {ridge, eaves.bottom() - 3.5},
                         {foot, eaves.bottom()}},
                        colour);
        };
        top.polygon({{left, eaves.bottom() + 0.6},
                     {ridge, eaves.bottom() - 4.5},
                     {left + width, eaves.bottom() + 0.6}},
                    shaded(finish.wall, 0.12));
        slope(left + width, shaded(blended(finish.roof, kGlass, 0.55), 0.1));
        slope(left, lit(finish.roof, 0.12));
    }
}

void drawFrontGable(Layer& top, const QRectF& eaves, const Finish& finish) {
    const double rise = std::min(eaves.width() * 0.26, 5.0);
    const QPointF back(eaves.center().x(), eaves.top() - rise);
    const QPointF front(eaves.center().x(), eaves.bottom() - rise);
    top.polygon(
        {eaves.bottomLeft() + QPointF(1, 0.6), front - QPointF(0, 1), eaves.bottomRight() + QPointF(-1, 0.6)},
        shaded(finish.wall, 0.12));
    top.polygon({eaves.topLeft(), back, eaves.topRight(), eaves.bottomRight(), front, eaves.bottomLeft()},
                shaded(finish.roof, 0.24));
    top.polygon({eaves.topLeft(), back, front, eaves.bottomLeft()}, lit(finish.roof, 0.18));
    top.line({back + QPointF(0, 0.4), front}, 0.6, lit(finish.roof, 0.45));
}

void drawRidgedRoof(Layer& top, const QRectF& eaves, double hip, const QColor& colour) {
    const bool isDeep = hip > 0 && eaves.height() > eaves.width();
    const double rise = std::min(eaves.width(), eaves.height()) * 0.13;
    const double middle = eaves.center().y() - rise;
    const QPointF a =
        isDeep ? QPointF(eaves.center().x(), eaves.top() + hip - rise) : QPointF(eaves.left() + hip, middle);
    const QPointF b =
        isDeep ? QPointF(a.x(), eaves.bottom() - hip - rise) : QPointF(eaves.right() - hip, middle);
    top.rect(eaves, colour);
    for (double y = b.y() + 2.4; y < eaves.bottom() - 1; y += 2.4)
        top.rect({eaves.left(), y, eaves.width(), 0.4}, faint(kInk, 0.14));
    top.polygon({eaves.topLeft(), eaves.topRight(), isDeep ? a : b, a}, lit(colour, 0.22));
    top.polygon({eaves.topLeft(), a, isDeep ? b : a, eaves.bottomLeft()}, lit(colour, 0.33));
    top.polygon({eaves.topRight(), isDeep ? a : b, b, eaves.bottomRight()}, shaded(colour, 0.27));
    top.line({a, b}, 0.6, lit(colour, 0.5));
}

void drawCylinder(Canvas& canvas, QPointF foot, double radius, double height, const QColor& colour) {
    const QBrush side = roundShading(foot.x(), radius, colour);
    canvas.shadow.line({foot, foot + shadowOf(height)}, 2 * radius, kInk);
    canvas.top.oval(foot, radius, 0.75 * radius, side);
    canvas.top.polygon({foot + QPointF(-radius, 0), foot + QPointF(-radius, -height),
                        foot + QPointF(radius, -height), foot + QPointF(radius, 0)},
                       side);
}

} // namespace

QBrush roundShading(double centreX, double radius, const QColor& colour) {
    QLinearGradient light(centreX - radius, 0, centreX + radius, 0);
    light.setStops({{0, colour}, {0.25, lit(colour, 0.2)}, {1, shaded(colour, 0.4)}});
    return light;
}

void castShadow(Canvas& canvas, const QRectF& base, double height) {
    const QRectF tip = base.translated(shadowOf(height));
    canvas.shadow.polygon({base.topLeft(), base.topRight(), tip.topRight(), tip.bottomRight(),
                           tip.bottomLeft(), base.bottomLeft()},
                          QColor(kInk));
}

QRectF drawBlock(Canvas& canvas, const QRectF& base, double height, const Finish& finish) {
    castShadow(canvas, base, height);
    return drawBox(canvas, base, height, finish);
}

QRectF drawStorey(Canvas& canvas, const QRectF& base, double height, const Finish& finish) {
    canvas.top.rect(base.translated(shadowOf(std::min(height, 5.0))), faint(kInk, 0.22));
    return drawBox(canvas, base, height, finish);
}

void drawRoofGear(Canvas& canvas, const QRectF& roof) {
    const int count = std::clamp(static_cast<int>(roof.width() / 13), 1, 5);
    const double share = (roof.width() - 8) / count;
    for (int i = 0; i < count; ++i) {
        const double side = canvas.between(3, 5.5);
        const QRectF box(roof.left() + 4 + i * share + canvas.between(0, std::max(share - 7, 0.0)),
                         canvas.between(roof.top() + 3.5, roof.bottom() - 4 - side), side + canvas.below(3),
                         side);
        canvas.top.rect(box.translated(1.3, 0.9), faint(kInk, 0.25));
        canvas.top.rect(box, QColor(0xaeb6bd));
        canvas.top.rect(box.adjusted(0, 0, 0, -1.3), QColor(0xe9ecea));
    }
}

QRectF drawPitched(Canvas& canvas, const QRectF& base, double height, Pitch pitch, const Finish& finish) {
    castShadow(canvas, base, height + 3);
    const QRectF wall = wallOf(base, height);
    drawWall(canvas, wall, finish);
    const QRectF eaves = base.translated(0, -height).adjusted(-1, -0.5, 1, 0.3);
    switch (pitch) {
    case Pitch::Hipped:
        drawRidgedRoof(canvas.top, eaves, std::min(eaves.width(), eaves.height()) * 0.42, finish.roof);
        break;
    case Pitch::SideGabled: drawRidgedRoof(canvas.top, eaves, 0, finish.roof); break;
    case Pitch::FrontGabled: drawFrontGable(canvas.top, eaves, finish); break;
    case Pitch::Sawtooth: drawSawtooth(canvas.top, base.translated(0, -height), finish); break;
    }
    return wall;
}

void drawTank(Canvas& canvas, QPointF foot, double radius, double height, const QColor& colour) {
    drawCylinder(canvas, foot, radius, height, shaded(colour, 0.08));
    const QPointF lid = foot - QPointF(0, height);
    canvas.top.oval(lid, radius, 0.75 * radius, lit(colour, 0.5));
    canvas.top.oval(lid, 0.8 * radius, 0.6 * radius, roundShading(lid.x() + radius, 2 * radius, colour));
    canvas.top.oval(lid - QPointF(0, 0.5), 0.2 * radius, 0.15 * radius, shaded(colour, 0.3));
}

void drawChimney(Canvas& canvas, QPointF foot, double radius, double height, const QColor& colour,
                 const QColor& band) {
    drawCylinder(canvas, foot, radius, height, colour);
    const QPointF mouth = foot - QPointF(0, height);
    const QBrush paint = roundShading(foot.x(), radius, band);
    for (const double down : {0.0, 0.28 * height}) {
        const double y = mouth.y() + down;
        const double depth = 0.14 * height;
        QPainterPath ring({foot.x() - radius, y});
        ring.quadTo(foot.x(), y + radius, foot.x() + radius, y);
        ring.lineTo(foot.x() + radius, y + depth);
        ring.quadTo(foot.x(), y + depth + radius, foot.x() - radius, y + depth);
        canvas.top.fill(ring, paint);
    }
    canvas.top.oval(mouth, radius, 0.75 * radius, lit(colour, 0.4));
    canvas.top.oval(mouth, 0.68 * radius, 0.48 * radius, QColor(kInk));
    canvas.vents.push_back({mouth});
}

void drawAwning(Canvas& canvas, const QRectF& front, const QColor& colour) {
    Layer& top = canvas.top;
    top.rect(front, shaded(kGlass, 0.1));
    top.rect({front.center().x() - 0.5, front.top(), 1, front.height()}, faint(kWhite, 0.6));
    const QRectF blind(front.left() - 0.5, front.top() - 0.5, front.width() + 1, 3.4);
    top.rect(blind.translated(0, 1), faint(kInk, 0.3));
    top.rect(blind, colour);
    const double stripe = top.snapped(2.2);
    for (double x = blind.left() + stripe; x < blind.right() - stripe; x += 2 * stripe)
        top.rect({x, blind.top(), stripe, blind.height()}, QColor(kWhite));
}

} // namespace holm::render
