#include "ui/render/art/props.h"
#include "ui/render/art/sprite_sets.h"

namespace holm::render {
namespace {

constexpr CellRect kAboutCorner{-1, -1, 2, 2};

double degreesOf(int heading) {
    return 360.0 * heading / kHeadings;
}

/// Turns the canvas to the heading, and lays the shadow of a body of this size.
void turnWithShadow(Canvas& canvas, Vehicle vehicle, const QRectF& body) {
    canvas.floor.setOrigin({1, 0.9}, degreesOf(vehicle.heading));
    canvas.floor.rounded(body, 2, faint(kInk, 0.3));
    canvas.top.setOrigin({}, degreesOf(vehicle.heading));
}

void drawMovingCar(Canvas& canvas, Vehicle vehicle) {
    turnWithShadow(canvas, vehicle, {-5, -2.6, 10, 5.2});
    drawCar(canvas.top, kCarPaints[vehicle.paint]);
}

template <bool IsEngine>
void drawCarriage(Canvas& canvas, Vehicle vehicle) {
    const QRectF body(-11, -4.6, 22, 9.2);
    turnWithShadow(canvas, vehicle, inset(body, -0.6));
    Layer& top = canvas.top;
    top.rounded(body, IsEngine ? 4 : 1.8, QColor(kRed));
    top.rounded(body.adjusted(1, 1.6, IsEngine ? -7 : -1, -1.6), 1.2, QColor(kWhite));
    if (IsEngine)
        top.rounded({5, -3, 3, 6}, 1.2, QColor(kInk));
    for (const double x : {-7.0, -1.5})
        top.rect({x, -1.2, 3.5, 2.4}, QColor(kSteel));
}

void drawSailingShip(Canvas& canvas, Vehicle vehicle) {
    canvas.floor.setOrigin({}, degreesOf(vehicle.heading));
    QLinearGradient wake(20, 0, -60, 0);
    wake.setStops({{0, faint(kWhite, 0.6)}, {1, faint(kWhite, 0)}});
    canvas.floor.polygon({{31, 0}, {18, -8.5}, {-60, -15}, {-40, 0}, {-60, 15}, {18, 8.5}}, wake);
    turnWithShadow(canvas, vehicle, {-27, -7, 46, 14});
    drawShip(canvas.top);
}

void drawFlyingPlane(Canvas& canvas, Aircraft aircraft) {
    Layer& layer = aircraft.isShadow ? canvas.shadow : canvas.top;
    layer.setOrigin({}, degreesOf(aircraft.heading));
    drawPlane(layer, aircraft.isShadow);
}

void drawHelicopter(Canvas& canvas, Aircraft aircraft) {
    Layer& layer = aircraft.isShadow ? canvas.shadow : canvas.top;
    layer.setOrigin({}, degreesOf(aircraft.heading));
    const QColor paint = aircraft.isShadow ? kInk : 0xe8642e;
    layer.polygon(
        {{0, -2}, {-17, -0.7}, {-17, -3.5}, {-19, -3.5}, {-19, 3.5}, {-17, 3.5}, {-17, 0.7}, {0, 2}},
        shaded(paint, 0.1));
    layer.oval({1, 0}, 8, 4.6, paint);
    if (aircraft.isShadow)
        return;
    layer.oval({5, 0}, 3.3, 3.4, shaded(kGlass, 0.2));
    layer.disc({}, 14, faint(kInk, 0.12));
    layer.setOrigin({}, 30 * aircraft.rotorFrame + 15);
    layer.line({{-14, 0}, {14, 0}}, 1.1, faint(kInk, 0.7));
    layer.line({{0, -14}, {0, 14}}, 1.1, faint(kInk, 0.7));
}

void drawPuff(Canvas& canvas, Puff puff) {
    const double age = (puff.age + 0.5) / kPuffAges;
    const double radius = (puff.isSteam ? 1.7 : 1) * (3.5 + 8 * age);
    const QColor colour = faint(puff.isSteam ? QColor(kWhite) : blended(0x8b8a90, 0xe6e4e2, age),
                                0.75 * (1 - age) * std::min(1.0, 0.4 + 6 * age));
    QRadialGradient cloud({}, radius);
    cloud.setStops({{0.55, colour}, {1, faint(colour, 0)}});
    canvas.top.disc({}, radius, cloud);
}

} // namespace

void drawShip(Layer& layer) {
    static constexpr std::array<QRgb, 5> kCargo{kWorksAmber, kShopBlue, kRed, kHomeGreen, kCream};
    const auto hull = [](double half, double length) {
        QPainterPath path({-length, -half + 1.5});
        path.lineTo(-length + 2, -half);
        path.lineTo(14, -half);
        path.quadTo(length - 4, -half, length + 2, 0);
        path.quadTo(length - 4, half, 14, half);
        path.lineTo(-length + 2, half);
        path.lineTo(-length, half - 1.5);
        return path;
    };
    layer.fill(hull(7, 27), QColor(0x2e3c58));
    layer.fill(hull(5.7, 25.3), QColor(0xc98a6e));
    for (int i = 0; i < 8; ++i)
        layer.rect({-13.0 + 7.6 * (i % 4), i < 4 ? -4.6 : 0.3, 7, 4.3}, QColor(kCargo[i % kCargo.size()]));
    layer.rounded({-23, -5.2, 8, 10.4}, 1, QColor(kWhite));
    layer.rect({-17.2, -4, 1.2, 8}, QColor(kGlass));
    layer.disc({-20.3, 0}, 1.7, QColor(kRed));
}

void drawPlane(Layer& layer, bool asShadow) {
    const auto paint = [&](const QColor& colour) { return asShadow ? QColor(kInk) : colour; };
    for (const double side : {-1.0, 1.0}) {
        layer.rounded({0, 9 * side - 1.7, 7.5, 3.4}, 1.5, paint(kShopBlue));
        layer.polygon({{8, 0}, {-7, 25 * side}, {-11, 25 * side}, {-4, 6 * side}, {-4, 0}}, paint(0xe4e9ee));
        layer.polygon({{-15, 0}, {-22, 9.5 * side}, {-25, 9.5 * side}, {-22, 0}}, paint(kShopBlue));
    }
    QPainterPath body({-25, 0});
    body.cubicTo(-18, -3.8, -12, -3.4, 14, -3.4);
    body.cubicTo(27, -3.2, 27, 3.2, 14, 3.4);
    body.cubicTo(-12, 3.4, -18, 3.8, -25, 0);
    layer.stroke(body, 1, faint(kInk, 0.25));
    layer.fill(body, paint(Qt::white));
    layer.line({{18, -1.7}, {19.3, 0}, {18, 1.7}}, 1.2, paint(kGlass));
    layer.line({{-24, 0}, {-15, 0}}, 1.2, paint(0x2f5f9e));
}

const SpriteSet<Vehicle> kCar{drawMovingCar, kAboutCorner};
const SpriteSet<Vehicle> kCarriage{drawCarriage<false>, kAboutCorner};
const SpriteSet<Vehicle> kEngine{drawCarriage<true>, kAboutCorner};
const SpriteSet<Vehicle> kShip{drawSailingShip, kAboutCorner.grown(1)};
const SpriteSet<Aircraft> kPlane{drawFlyingPlane, kAboutCorner};
const SpriteSet<Aircraft> kHelicopter{drawHelicopter, kAboutCorner};
const SpriteSet<Puff> kPuff{drawPuff, kAboutCorner};

} // namespace holm::render
