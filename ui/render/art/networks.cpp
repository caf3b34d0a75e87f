#include "ui/render/art/motifs.h"
#include "ui/render/art/solids.h"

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
QPainterPath course(int sides, double offset = 0) {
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

/// The courses that make up a piece of track.
std::vector<int> coursesOf(int sides) {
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
    Sheet& floor = canvas.floor;
    floor.rect(strip(sides, half, 16), faint(kInk, 0.34));
    floor.rect(strip(sides, -half - 1.5, half + 2.5).intersected(strip(sides ^ 15, -3, 3)),
               shaded(kConcrete, 0.15));
    floor.rect(strip(sides, -half, half), deck);
    for (const double edge : {-half, half - 1.6}) {
        floor.rect(strip(sides, edge + 0.8, edge + 2.4), faint(kInk, 0.25));
        floor.rect(strip(sides, edge, edge + 1.6), railing);
    }
}

void drawJunction(Sheet& floor, int sides, int zebras, double half) {
    const double kerb = 16 - half;
    floor.rect(kWholeCell, QColor(kAsphalt));
    for (int side = 0; side < 4; ++side) {
        floor.place(kMiddle, 90 * side);
        if ((sides >> side & 1) == 0) {
            floor.rect({-16, -16, kCell, kerb}, QColor(kPavement));
        } else {
            for (int bar = -2; bar <= 2 && (zebras >> side & 1) != 0; ++bar)
                floor.rect({bar * 3.6 - 0.9, -15.5, 1.8, 4}, faint(kWhite, 0.6));
            if ((sides >> (side + 1) % 4 & 1) != 0)
                floor.disc({16, -16}, kerb, QColor(kPavement));
        }
        floor.unplace();
    }
}

void drawRoad(Canvas& canvas, Look look) {
    Sheet& floor = canvas.floor;
    const int sides = look.form;
    const double half = 16 - floor.whole(5.5);
    if (countOf(sides) > 2) {
        drawJunction(floor, sides, look.variant, half);
        return;
    }
    const auto lay = [&](double reach, const QColor& colour) {
        if (countOf(sides) < 2)
            floor.disc(kMiddle, reach, colour);
        if (countOf(sides) == 1) {
            QPainterPath arm(kMiddle);
            arm.lineTo(course(sides).pointAtPercent(0));
            floor.stroke(arm, 2 * reach, colour);
        } else if (sides != 0) {
            floor.stroke(course(sides), 2 * reach, colour);
        }
    };
    if (static_cast<Setting>(look.style) == Setting::Bridge)
        drawDeck(canvas, sides, 12.5, kPavement, kWhite);
    else
        lay(15.99, kPavement);
    lay(static_cast<Setting>(look.style) == Setting::Bridge ? half - floor.whole(1.5) : half, kAsphalt);
    const QPainterPath middle = course(sides);
    const double period = countOf(sides) == 2 ? middle.length() / 2 : 16;
    floor.stroke(middle, 1.1, faint(kWhite, 0.7), period * 0.45, period * 0.55);
}

void drawRail(Canvas& canvas, Look look) {
    Sheet& floor = canvas.floor;
    const auto setting = static_cast<Setting>(look.style);
    const std::vector<int> courses = coursesOf(look.form);
    if (setting == Setting::Bridge)
        drawDeck(canvas, look.form, 11, 0xc9c1b2, 0xc65f48);
    for (const int sides : courses)
        if (setting == Setting::Open)
            floor.stroke(course(sides), 20, 0xbcb3a3);
    for (const int sides : courses) {
        const QPainterPath middle = course(sides);
        const double period = middle.length() / std::round(middle.length() / 5.33);
        if (setting == Setting::Crossing)
            floor.stroke(middle, 15, 0xa2957f);
        else
            floor.stroke(middle, 14, lit(kTimber, 0.16), 2.2, period - 2.2);
    }
    const double gauge = floor.whole(4) + floor.whole(1.2) / 2;
    for (const int sides : courses)
        for (const double offset : {-gauge, gauge}) {
            floor.stroke(course(sides, offset), 2, 0x454b57);
            floor.stroke(course(sides, offset), 0.7, 0xd5dae0);
        }
    if (countOf(look.form) < 2) {
        const QPointF end = course(look.form).pointAtPercent(1);
        floor.line({course(look.form, -6).pointAtPercent(1), end, course(look.form, 6).pointAtPercent(1)},
                   2.6, kRed);
    }
    if (setting == Setting::Crossing)
        for (const double edge : {-11.5, 10.0})
            floor.rect(strip(look.form, edge, edge + 1.5).intersected(strip(look.form ^ 15, -10, 10)),
                       QColor(kYellow));
}

void drawWire(Canvas& canvas, Look look) {
    constexpr double kHeight = 11;
    constexpr double kSpread = 3;
    const auto setting = static_cast<Setting>(look.style);
    Sheet& top = canvas.top;
    const QPointF foot = kMiddle + QPointF(0, kHeight);
    if (setting == Setting::Bridge) {
        canvas.floor.oval(foot + QPointF(0, 0.6), 5, 3.4, faint(kWhite, 0.35));
        canvas.floor.oval(foot, 3.2, 2.2, QColor(kPavement));
    }
    if (setting != Setting::Crossing) {
        canvas.shadow.line({foot, foot + shadowOf(15)}, 1.8, kInk);
        top.polygon({foot + QPointF(-1.1, 0), kMiddle + QPointF(-0.7, -4), kMiddle + QPointF(0.7, -4),
                     foot + QPointF(1.1, 0)},
                    shaded(kTimber, 0.1));
    }
    // The two lines leave the ends of a slanting arm, so that they stay apart whichever way they run.
    for (int side = 0; side < 4; ++side) {
        if ((look.form >> side & 1) == 0)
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
    if (setting != Setting::Crossing) {
        drawArm(kMiddle, {kSpread, -kSpread});
        return;
    }
    // Over a road or a railway it hangs from a post on each verge.
    const QPointF along = look.form == kAcross ? QPointF(1, 0) : QPointF(0, 1);
    for (const double verge : {-13.5, 13.5})
        drawArm(kMiddle + along * verge, QPointF(along.y(), along.x()) * kSpread);
}

} // namespace

const Motif kRoad{drawRoad};
const Motif kRail{drawRail};
const Motif kWire{drawWire};

} // namespace holm::render
