#include "ui/render/art/props.h"
#include "ui/render/art/sprite_sets.h"

#include <QLineF>

#include <numbers>

namespace holm::render {
namespace {

double progressOf(Animation animation) {
    return static_cast<double>(animation.frame) / kFrames;
}

/// Swings between -1 and 1, once in the animation. `phase` is a fraction of that cycle.
double swing(Animation animation, double phase = 0) {
    return std::sin(2 * std::numbers::pi * (progressOf(animation) + phase));
}

void drawFlames(Canvas& canvas, Animation animation) {
    const double age = progressOf(animation);
    QRadialGradient smoke({18 + 10 * age, 2 - 18 * age}, 9 + 6 * age);
    smoke.setStops(
        {{0.4, faint(0x45414a, 0.55 * std::sin(age * std::numbers::pi))}, {1, faint(0x45414a, 0)}});
    canvas.top.disc(smoke.center(), smoke.radius(), smoke);
    for (const auto& [x, y, size, phase] :
         {std::array{16.0, 21.0, 26.0, 0.0}, {8.0, 28.0, 17.0, 0.37}, {24.0, 29.0, 19.0, 0.71}}) {
        const QPointF foot(x + canvas.between(-4, 4), y + canvas.between(-4, 1));
        const double height = size * canvas.between(0.7, 1.1) * (1 + 0.16 * swing(animation, phase));
        const double lean = 0.16 * swing(animation, phase + 0.3);
        drawFlame(canvas.top, foot, height, lean, 0xe94e26);
        drawFlame(canvas.top, foot, 0.72 * height, -lean, 0xfb9a2c);
        drawFlame(canvas.top, foot, 0.4 * height, lean, 0xffe888);
    }
}

void drawFloodRipples(Canvas& canvas, Animation animation) {
    const double age = progressOf(animation);
    const QPointF centre(12 + 8 * (animation.variant % 2), animation.variant < 2 ? 13 : 19);
    canvas.top.ring(centre, 2 + 9 * age, 1.2 + 5.5 * age, 1, faint(kWhite, 0.65 * (1 - age)));
}

void drawFalloutGlow(Canvas& canvas, Animation animation) {
    const double age = progressOf(animation);
    canvas.top.ring(kMiddle, 9.5 + 5 * age, 9.5 + 5 * age, 2, faint(0xf2ff70, 0.8 * (1 - age)));
}

void drawTornado(Canvas& canvas, Animation animation) {
    constexpr int kTurns = 15;
    Layer& top = canvas.top;
    canvas.shadow.polygon({{10, 18}, {62, 14}, {72, 44}, {16, 22}}, QColor(kInk));
    top.oval({16, 17}, 20 + 2 * swing(animation), 10, faint(0xa8977c, 0.6));
    for (int turn = 0; turn < kTurns; ++turn) {
        const double up = static_cast<double>(turn) / (kTurns - 1);
        const QPointF centre(16 + 9 * up * swing(animation, up * 0.8) + 5 * std::sin(up * 5), 15 - 82 * up);
        const double radius = 4.5 + 29 * up * std::sqrt(up);
        top.oval(centre, radius, 0.36 * radius + 3,
                 blended(0x575d6c, 0xa3a9b5, up * 0.8 + 0.14 * (turn % 2)));
        const QRectF whirl(centre - QPointF(0.9, 0.33) * radius, QSizeF(1.8, 0.8) * radius);
        const double from = 360 * progressOf(animation) + 137 * turn;
        QPainterPath streak;
        streak.arcMoveTo(whirl, from);
        streak.arcTo(whirl, from, 150);
        top.stroke(streak, 1.3, faint(kWhite, 0.65));
        if (turn == kTurns - 1)
            top.oval(centre, 0.62 * radius, 0.22 * radius, QColor(0x5d6373));
    }
    for (int piece = 0; piece < 8; ++piece) {
        const double phase = piece * 0.382;
        top.setOrigin({16 + (14 + 2.5 * piece) * swing(animation, phase),
                       12 - 6.0 * piece + 7 * swing(animation, phase + 0.25)},
                      60 * animation.frame + 50 * piece);
        top.rect({-2.2, -1, 4.4, 2}, QColor(piece % 2 == 0 ? kTimber : kLeaf));
    }
}

/// A sea beast on four stumpy legs, seen from the side.
void drawMonster(Canvas& canvas, Animation animation) {
    constexpr QRgb kHide = 0x7b4fa6;
    Layer& top = canvas.top;
    const double facing = animation.facesWest ? -1 : 1;
    const double bob = 1.5 * swing(animation, 0.25);
    const auto at = [&](double x, double y) { return QPointF(16 + facing * x, 22 + y + (y < -6 ? bob : 0)); };
    const auto leg = [&](double x, double phase, const QColor& colour) {
        const QPointF foot =
            at(x + 6 * swing(animation, phase), -3 * std::max(0.0, swing(animation, phase + 0.25)));
        top.line({at(x, -18), foot, foot + QPointF(3 * facing, 0)}, 10, colour);
        top.disc(foot + QPointF(7 * facing, 2), 1.7, QColor(kCream));
    };
    canvas.shadow.oval({22, 25}, 40, 11, QColor(kInk));
    leg(-10, 0.5, shaded(kHide, 0.35));
    leg(16, 0, shaded(kHide, 0.35));
    for (const auto& [x, y] : {std::pair{-36.0, -22.0},
                               {-25.0, -31.0},
                               {-13.0, -39.0},
                               {0.0, -42.0},
                               {10.0, -50.0},
                               {17.0, -63.0}})
        top.polygon({at(x - 5, y + 6), at(x - 5, y - 8), at(x + 7, y + 3)}, QColor(0xf29a4a));
    QPainterPath body(at(-58, -30 + 7 * swing(animation)));
    body.cubicTo(at(-40, -14), at(-28, -38), at(-4, -41));
    body.cubicTo(at(12, -42), at(12, -52), at(18, -64));
    body.lineTo(at(34, -56));
    body.cubicTo(at(30, -40), at(36, -12), at(6, -9));
    body.cubicTo(at(-24, -6), at(-50, -7), at(-58, -30 + 7 * swing(animation)));
    top.stroke(body, 2, shaded(kHide, 0.5));
    top.fill(body, QColor(kHide));
    QPainterPath belly(at(28, -50));
    belly.cubicTo(at(27, -34), at(29, -16), at(4, -13));
    top.stroke(belly, 6, 0xd9b8d8, 4.5, 1);
    for (const auto& [x, y] : {std::pair{-16.0, -28.0}, {-5.0, -32.0}, {5.0, -29.0}})
        top.disc(at(x, y), 2.6, lit(kHide, 0.25));
    leg(-16, 0, shaded(kHide, 0.08));
    leg(9, 0.5, shaded(kHide, 0.08));
    const double gape = 4 + 3 * swing(animation);
    top.polygon({at(28, -60), at(48, -60), at(45, -54 + gape)}, QColor(0xc8384a));
    top.line({at(27, -56), at(44, -53 + gape)}, 5, shaded(kHide, 0.12));
    for (const double x : {37.0, 41.5, 46.0})
        top.polygon({at(x - 1.8, -60), at(x, -54.5), at(x + 1.8, -60)}, QColor(kWhite));
    top.oval(at(27, -63), 11, 9.5, QColor(kHide));
    top.line({at(30, -64), at(45, -63)}, 9, kHide);
    top.disc(at(30, -66), 3.3, QColor(0xffe45c));
    top.oval(at(31, -66), 1, 2.4, QColor(kInk));
    top.line({at(26, -71), at(35, -68)}, 1.8, shaded(kHide, 0.5));
}

void drawExplosion(Canvas& canvas, Animation animation) {
    const double age = (animation.frame + 1.0) / kFrames;
    canvas.floor.ring(kMiddle, 20 + 52 * age, 16 + 42 * age, 4, faint(kWhite, 0.7 * (1 - age)));
    for (const auto& [size, colour] :
         {std::pair<double, QRgb>{1, 0x554a4c}, {0.8, 0xe94e26}, {0.56, 0xfb9a2c}, {0.3, 0xfff0a0}})
        for (int degrees = 0; degrees < 360; degrees += 52) {
            const double reach = size * (14 + 16 * std::sqrt(age));
            canvas.top.disc(
                kMiddle +
                    QLineF::fromPolar(reach * (0.75 + 0.2 * std::sin(degrees)), degrees + 90 * size).p2() -
                    QPointF(0, 10 * age),
                reach * 0.62, QColor(colour));
            canvas.top.disc(kMiddle - QPointF(0, 10 * age), reach * 0.6, QColor(colour));
        }
}

void drawTremor(Canvas& canvas, Animation animation) {
    for (int ring = 0; ring < 3; ++ring) {
        const double age = (progressOf(animation) + ring) / 3;
        canvas.top.ring(kMiddle, 8 + 68 * age, 8 + 68 * age, 4, faint(0x8a3f28, 0.85 * (1 - age)));
    }
    canvas.top.line({{-14, 6}, {-2, 15}, {6, 9}, {16, 20}, {25, 13}, {33, 24}, {46, 21}}, 3, 0x3d2c28);
}

} // namespace

const SpriteSet<Animation> kFlames{drawFlames, {-1, -1, 3, 2}};
const SpriteSet<Animation> kFloodRipples{drawFloodRipples};
const SpriteSet<Animation> kFalloutGlow{drawFalloutGlow};
const SpriteSet<Animation> kTornado{drawTornado, {-1, -3, 4, 5}};
const SpriteSet<Animation> kMonster{drawMonster, {-2, -2, 5, 4}};
const SpriteSet<Animation> kExplosion{drawExplosion, {-2, -2, 5, 5}};
const SpriteSet<Animation> kTremor{drawTremor, {-2, -2, 5, 5}};

} // namespace holm::render
