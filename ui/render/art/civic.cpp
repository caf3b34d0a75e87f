#include "ui/render/art/buildings.h"
#include "ui/render/art/props.h"
#include "ui/render/art/site.h"

#include <QLineF>

namespace holm::render {
namespace {

constexpr QRgb kNavy = 0x34488c;

void drawHospital(Canvas& canvas, Building) {
    constexpr QRgb kRose = 0xe0707a;
    drawLot(canvas, 3, kLawn, lit(kRose, 0.3));
    Site site(canvas);
    canvas.floor.rect(site.take({28, 66, 40, 28}), QColor(kPavement));
    const Finish ward{kWhite, 0xe3e6e8, Windows::Bands, 0x62a3bd};
    for (const double x : {7.0, 63.0})
        drawRoofGear(canvas, drawBlock(canvas, site.take({x, 34, 26, 38}, 18), 18, ward));
    const QPointF sign = drawBlock(canvas, site.take({29, 38, 38, 32}, 31), 31, ward).center();
    canvas.top.disc(sign, 12, QColor(kRose));
    canvas.top.rect({sign - QPointF(7.5, 2.5), QSizeF(15, 5)}, QColor(kWhite));
    canvas.top.rect({sign - QPointF(2.5, 7.5), QSizeF(5, 15)}, QColor(kWhite));
    canvas.top.rect({41, 64, 14, 6}, QColor(kGlass));
    canvas.top.rect({38, 62, 20, 3}, QColor(kRose));
    for (const double x : {35.0, 61.0}) {
        drawParkedCar(canvas, {x, 82}, kWhite);
        canvas.floor.rect({x - 1.5, 81.5, 3, 2}, QColor(kRed));
    }
    site.plantTrees(6);
}

void drawChurch(Canvas& canvas, Building building) {
    drawLot(canvas, 3, kLawn, shaded(kConcrete, 0.1));
    Site site(canvas);
    const Finish stone{0xe6dcc6, building.variant % 2 == 0 ? 0x7d7899 : 0x6f7f96, Windows::Strips, 0x5a5f96};
    canvas.floor.rect(site.take({19, 66, 8, 28}), QColor(0xeadfbf));
    site.take({48, 72, 38, 18});
    for (int i = 0; i < 8; ++i) {
        const QRectF grave(50 + 9 * (i % 4), i < 4 ? 74 : 83, 3.4, 4.4);
        castShadow(canvas, grave, 3);
        canvas.top.rounded(grave, 1.2, QColor(0xdedcd6));
    }
    drawPitched(canvas, site.take({30, 42, 56, 22}, 15), 14, Pitch::SideGabled, stone);
    const QRectF porch = drawPitched(canvas, {54, 44, 19, 24}, 15, Pitch::FrontGabled,
                                     {stone.wall, stone.roof, Windows::None});
    canvas.top.disc(porch.center() - QPointF(0, 1), 4.2, QColor(kWhite));
    canvas.top.disc(porch.center() - QPointF(0, 1), 3.2, stone.glass);

    const QRectF eaves = inset(
        drawBlock(canvas, site.take({14, 54, 18, 14}, 48), 28, {stone.wall, stone.roof, Windows::None}), -1);
    const QPointF tip(eaves.center().x(), 6);
    canvas.shadow.polygon(
        {QPointF(32, 54) + shadowOf(28), QPointF(23, 61) + shadowOf(58), QPointF(20, 68) + shadowOf(28)},
        QColor(kInk));
    canvas.top.polygon({eaves.topLeft(), tip, eaves.bottomLeft()}, lit(stone.roof, 0.35));
    canvas.top.polygon({eaves.topRight(), tip, eaves.bottomRight()}, shaded(stone.roof, 0.3));
    canvas.top.polygon({eaves.bottomLeft(), tip, eaves.bottomRight()}, stone.roof);
    canvas.top.disc(tip, 1.4, QColor(kYellow));
    canvas.top.disc({23, 48}, 3.6, QColor(kWhite));
    canvas.top.line({{23, 45.8}, {23, 48}, {24.6, 48.8}}, 0.7, kInk);
    canvas.top.rounded({20, 58, 6, 10}, 2.5, QColor(kTimber));
    site.plantTrees(8);
}

void drawPolice(Canvas& canvas, Building) {
    drawLot(canvas, 3, 0xc9cfda, lit(kNavy, 0.25));
    Site site(canvas);
    const Finish finish{0xe9e6dc, kNavy, Windows::Small, 0x3f5a96};
    canvas.floor.rect(site.take({38, 68, 50, 20}), lit(kAsphalt, 0.24));
    for (const double x : {46.0, 57.0, 68.0, 79.0}) {
        drawParkedCar(canvas, {x, 77}, kWhite);
        canvas.floor.rect({x - 2, 76.5, 4, 1.8}, QColor(0x3f7cf0));
    }
    drawRoofGear(canvas, drawBlock(canvas, site.take({60, 30, 28, 30}, 13), 13, finish));
    const QRectF roof = drawBlock(canvas, site.take({9, 28, 54, 35}, 21), 21, finish);
    canvas.top.disc(roof.center(), 13, QColor(kWhite));
    canvas.top.disc(roof.center(), 11.4, lit(kNavy, 0.1));
    drawStar(canvas.top, roof.center(), 10, kYellow);
    canvas.top.rect({31, 56, 10, 7}, shaded(kNavy, 0.3));
    for (int i = 0; i < 9; ++i)
        canvas.top.rect({22.5 + 3 * i, 53.5, 3, 3}, QColor(i % 2 == 0 ? 0x3f7cf0 : kWhite));
    site.plantTrees(3);
}

void drawFireStation(Canvas& canvas, Building) {
    drawLot(canvas, 3, 0xd9cfc4, lit(kRed, 0.2));
    Site site(canvas);
    canvas.floor.rect(site.take({9, 60, 58, 33}), lit(kAsphalt, 0.3));
    const Finish finish{0xbb6a55, 0xd14a40, Windows::None};
    const QRectF roof = drawBlock(canvas, site.take({8, 26, 60, 35}, 18), 18, finish);
    canvas.top.disc(roof.center(), 12.5, QColor(kWhite));
    drawFlame(canvas.top, roof.center() + QPointF(0, 8.5), 18, 0, finish.roof);
    drawFlame(canvas.top, roof.center() + QPointF(0, 8), 9, 0, kYellow);
    for (int bay = 0; bay < 3; ++bay) {
        const QRectF door(12.5 + 18 * bay, 48, 15, 13);
        canvas.top.rect(door, QColor(kCream));
        canvas.top.rect(door.adjusted(1.3, 1.3, -1.3, 0), QColor(bay == 1 ? kInk : 0xe2574b));
        canvas.top.rect(door.adjusted(2.5, 3, -2.5, -7.5), QColor(kGlass));
    }
    drawPitched(canvas, site.take({71, 46, 16, 15}, 38), 36, Pitch::Hipped,
                {finish.wall, finish.roof, Windows::Small, kCream});
    for (const QRectF& engine : {QRectF(34, 66, 8, 20), QRectF(52, 69, 8, 20)}) {
        castShadow(canvas, engine, 4);
        canvas.top.rounded(engine, 1.5, QColor(0xe2453a));
        canvas.top.rect({engine.left() + 1, engine.bottom() - 4, 6, 2}, QColor(kInk));
        canvas.top.outline({engine.left() + 2, engine.top() + 1.5, 4, 12}, 1, kWhite);
    }
    site.plantTrees(3);
}

void drawStadium(Canvas& canvas, Building) {
    drawLot(canvas, 4, 0xd3d2c8, 0xe0a094);
    Layer& top = canvas.top;
    const QRectF rim(7, 10, 114, 96);
    canvas.shadow.rounded(rim.translated(QPointF(0, 12) + shadowOf(14)), 42, QColor(kInk));
    top.rounded(rim.translated(0, 12), 42, roundShading(64, 57, kConcrete));
    for (int x = 30; x <= 94; x += 8)
        top.rounded({x - 0.0, 100, 4.5, 14.0 - std::pow(std::abs(x - 62) / 15.0, 2)}, 1.5, QColor(kSlate));
    top.rounded(rim, 42, QColor(kWhite));
    top.rounded(inset(rim, 6), 36, shaded(0xe08a7c, 0.3));
    top.rounded(inset(rim, 7).translated(0.7, 1), 35, QColor(0xdb7566));
    top.rounded(inset(rim, 13).translated(0, 2), 29, QColor(kCream));
    top.rounded(inset(rim, 14).translated(0, 2), 28, QColor(0xe8907e));
    for (int degrees = 0; degrees < 360; degrees += 3) {
        const QPointF way = QLineF::fromPolar(1, degrees).p2();
        const auto at = [&](double out) {
            return rim.center() + QPointF(way.x() * (39 + out), 1.5 + way.y() * (28 + out));
        };
        if (degrees % 30 == 15)
            top.line({at(-4), at(14)}, 0.9, kCream);
        else
            top.disc(at(canvas.between(0, 11)), 0.8, QColor(canvas.oneOf(kCarPaints)));
    }
    top.rounded({27, 35, 74, 52}, 19, QColor(0x5ba35c));
    const QRectF pitch(36, 43, 56, 36);
    for (int stripe = 0; stripe < 8; ++stripe)
        top.rect({pitch.left() + 7 * stripe, pitch.top(), 7, pitch.height()},
                 QColor(stripe % 2 == 0 ? 0x74bb68 : 0x66b061));
    top.ring(pitch.center(), 6, 6, 0.8, kWhite);
    for (const QRectF& box : {pitch, QRectF(36, 43, 28.4, 36), QRectF(36, 52, 9, 18), QRectF(83, 52, 9, 18)})
        top.outline(box, 0.8, kWhite);
    for (const QPointF foot : {QPointF(12, 28), QPointF(116, 28), QPointF(12, 118), QPointF(116, 118)}) {
        canvas.shadow.line({foot, foot + shadowOf(22)}, 2, kInk);
        top.line({foot, foot - QPointF(0, 20)}, 1.4, kSlate);
        top.rect({foot - QPointF(4.5, 23), QSizeF(9, 5)}, QColor(kSlate));
        top.rect({foot - QPointF(3.5, 22), QSizeF(7, 3)}, QColor(0xfff2b8));
    }
}

constexpr auto kCivicRows = std::to_array<BuildingArt>({
    {"hospital", {drawHospital, buildingBounds(3)}, 0xf3e6e4, 2},
    {"church", {drawChurch, buildingBounds(3)}, 0xb9aec6, 2},
    {"police-station", {drawPolice, buildingBounds(3)}, 0x33478c},
    {"fire-station", {drawFireStation, buildingBounds(3)}, 0xd1493f},
    {"stadium", {drawStadium, buildingBounds(4)}, 0xe08a7c},
});

} // namespace

const std::span<const BuildingArt> kCivicArt = kCivicRows;

} // namespace holm::render
