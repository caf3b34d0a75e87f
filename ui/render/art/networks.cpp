#include "ui/render/art/solids.h"
#include "ui/render/art/sprite_sets.h"

#include <bit>

namespace holm::render {
namespace {

constexpr int kAcross = kEast | kWest;
constexpr int kUpright = kNorth | kSouth;

QPointF stepTo(int side) {
    return QPointF(kSides[side].x, kSides[side].y);
}

int countOf(int sides) {
    return std::popcount(static_cast<unsigned>(sides));
}

/// A line through the cell that joins two sides, or one side to the middle, `offset` from the centre line.
QPainterPath pathOf(int sides, double offset = 0) {
    if (sides == 0) {
        QPainterPath stub({7, 16 + offset});
        stub.lineTo(25, 16 + offset);
        return stub;
    }
    const QPointF from = stepTo(std::countr_zero(static_cast<unsigned>(sides)));
    const QPointF to = stepTo(std::bit_width(static_cast<unsigned>(sides)) - 1);
    if (QPointF::dotProduct(from, to) != 0) {
        const QPointF aside(from.y() * offset, -from.x() * offset);
        QPainterPath straight(kMiddle + from * 16 + aside);
        straight.lineTo(kMiddle - from * (from == to ? 4 : 16) + aside);
        return straight;
    }
    constexpr double kCircle = 0.5523;
    const QPointF corner = kMiddle + (from + to) * 16;
    const double radius = 16 + offset;
    QPainterPath curve(corner - to * radius);
    curve.cubicTo(corner - (to + from * kCircle) * radius, corner - (from + to * kCircle) * radius,
                  corner - from * radius);
    return curve;
}

/// The pairs of sides that rails join in a cell.
std::vector<int> tracksOf(int sides) {
    if (countOf(sides) <= 2)
        return {sides};
    if (countOf(sides) == 4)
        return {kAcross, kUpright};
    const int through = (sides & kAcross) == kAcross ? kAcross : kUpright;
    const int branch = sides & ~through;
    return {branch | (through & -through), branch | (through & (through - 1)), through};
}

/// A strip from edge to edge along the axis of `sides`, between two offsets from the centre line.
QRectF strip(int sides, double from, double to) {
    return sides == kAcross ? QRectF(0, 16 + from, kCell, to - from) : QRectF(16 + from, 0, to - from, kCell);
}

void drawDeck(Canvas& canvas, int sides, double half, const QColor& deck, const QColor& railing) {
    Layer& floor = canvas.floor;
    floor.rect(strip(sides, half, 16), faint(kInk, 0.34));
    floor.rect(strip(sides, -half - 1.5, half + 2.5).intersected(strip(sides ^ 15, -3, 3)),
               shaded(kConcrete, 0.15));
    floor.rect(strip(sides, -half, half), deck);
    for (const double edge : {-half, half - 1.6}) {
        floor.rect(strip(sides, edge + 0.8, edge + 2.4), faint(kInk, 0.25));
        floor.rect(strip(sides, edge, edge + 1.6), railing);
    }
}

void drawJunction(Layer& floor, int sides, int zebras, double half) {
    const double kerb = 16 - half;
    floor.rect(kWholeCell, QColor(kAsphalt));
    for (int side = 0; side < 4; ++side) {
        floor.setOrigin(kMiddle, 90 * side);
        if ((sides >> side & 1) == 0) {
            floor.rect({-16, -16, kCell, kerb}, QColor(kPavement));
        } else {
            for (int bar = -2; bar <= 2 && (zebras >> side & 1) != 0; ++bar)
                floor.rect({bar * 3.6 - 0.9, -15.5, 1.8, 4}, faint(kWhite, 0.6));
            if ((sides >> (side + 1) % 4 & 1) != 0)
                floor.disc({16, -16}, kerb, QColor(kPavement));
        }
        floor.resetOrigin();
    }
}

void drawRoad(Canvas& canvas, Segment segment) {
    Layer& floor = canvas.floor;
    const int sides = segment.links;
    const double half = 16 - floor.snapped(5.5);
    if (countOf(sides) > 2) {
        drawJunction(floor, sides, segment.zebras, half);
        return;
    }
    const auto lay = [&](double reach, const QColor& colour) {
        if (countOf(sides) < 2)
            floor.disc(kMiddle, reach, colour);
        if (countOf(sides) == 1) {
            QPainterPath arm(kMiddle);
            arm.lineTo(pathOf(sides).pointAtPercent(0));
            floor.stroke(arm, 2 * reach, colour);
        } else if (sides != 0) {
            floor.stroke(pathOf(sides), 2 * reach, colour);
        }
    };
    if (segment.setting == Setting::Bridge)
        drawDeck(canvas, sides, 12.5, kPavement, kWhite);
    else
        lay(15.99, kPavement);
    lay(segment.setting == Setting::Bridge ? half - floor.snapped(1.5) : half, kAsphalt);
    const QPainterPath middle = pathOf(sides);
    const double period = countOf(sides) == 2 ? middle.length() / 2 : 16;
    floor.stroke(middle, 1.1, faint(kWhite, 0.7), period * 0.45, period * 0.55);
}

void drawRail(Canvas& canvas, Segment segment) {
    Layer& floor = canvas.floor;
    const std::vector<int> tracks = tracksOf(segment.links);
    if (segment.setting == Setting::Bridge)
        drawDeck(canvas, segment.links, 11, 0xc9c1b2, 0xc65f48);
    for (const int sides : tracks)
        if (segment.setting == Setting::Open)
            floor.stroke(pathOf(sides), 20, 0xbcb3a3);
    for (const int sides : tracks) {
        const QPainterPath middle = pathOf(sides);
        const double period = middle.length() / std::round(middle.length() / 5.33);
        if (segment.setting == Setting::Crossing)
            floor.stroke(middle, 15, 0xa2957f);
        else
            floor.stroke(middle, 14, lit(kTimber, 0.16), 2.2, period - 2.2);
    }
    const double gauge = floor.snapped(4) + floor.snapped(1.2) / 2;
    for (const int sides : tracks)
        for (const double offset : {-gauge, gauge}) {
            floor.stroke(pathOf(sides, offset), 2, 0x454b57);
            floor.stroke(pathOf(sides, offset), 0.7, 0xd5dae0);
        }
    if (countOf(segment.links) < 2) {
        const QPointF end = pathOf(segment.links).pointAtPercent(1);
        floor.line(
            {pathOf(segment.links, -6).pointAtPercent(1), end, pathOf(segment.links, 6).pointAtPercent(1)},
            2.6, kRed);
    }
    if (segment.setting == Setting::Crossing)
        for (const double edge : {-11.5, 10.0})
            floor.rect(strip(segment.links, edge, edge + 1.5).intersected(strip(segment.links ^ 15, -10, 10)),
                       QColor(kYellow));
}

void drawWire(Canvas& canvas, Segment segment) {
    constexpr double kHeight = 11;
    constexpr double kSpread = 3;
    Layer& top = canvas.top;
    const QPointF foot = kMiddle + QPointF(0, kHeight);
    if (segment.setting == Setting::Bridge) {
        canvas.floor.oval(foot + QPointF(0, 0.6), 5, 3.4, faint(kWhite, 0.35));
        canvas.floor.oval(foot, 3.2, 2.2, QColor(kPavement));
    }
    if (segment.setting != Setting::Crossing) {
        canvas.shadow.line({foot, foot + shadowOf(15)}, 1.8, kInk);
        top.polygon({foot + QPointF(-1.1, 0), kMiddle + QPointF(-0.7, -4), kMiddle + QPointF(0.7, -4),
                     foot + QPointF(1.1, 0)},
                    shaded(kTimber, 0.1));
    }
    // The two lines leave the ends of a slanting arm, so that they stay apart whichever way they run.
    for (int side = 0; side < 4; ++side) {
        if ((segment.links >> side & 1) == 0)
            continue;
        for (const double arm : {-kSpread, kSpread}) {
            const QPointF start = kMiddle + QPointF(arm, -arm);
            const QPointF step = stepTo(side);
            const QPointF end(step.x() == 0 ? start.x() : 16 + 16 * step.x(),
                              step.y() == 0 ? start.y() : 16 + 16 * step.y());
            const QRectF run = QRectF(start, end).normalized();
            top.rect(step.x() == 0 ? run.adjusted(-0.35, 0, 0.35, 0) : run.adjusted(0, -0.35, 0, 0.35),
                     faint(kInk, 0.85));
        }
    }
    const auto drawArm = [&](QPointF centre, QPointF arm) {
        top.line({centre - arm, centre + arm}, 1.4, kTimber);
        top.disc(centre - arm, 1, QColor(kWhite));
        top.disc(centre + arm, 1, QColor(kWhite));
    };
    if (segment.setting != Setting::Crossing) {
        drawArm(kMiddle, {kSpread, -kSpread});
        return;
    }
    // Over a road or a railway it hangs from a post on each verge.
    const QPointF along = segment.links == kAcross ? QPointF(1, 0) : QPointF(0, 1);
    for (const double verge : {-13.5, 13.5})
        drawArm(kMiddle + along * verge, QPointF(along.y(), along.x()) * kSpread);
}

} // namespace

const SpriteSet<Segment> kRoad{drawRoad};
const SpriteSet<Segment> kRail{drawRail};
const SpriteSet<Segment> kWire{drawWire};

} // namespace holm::render
