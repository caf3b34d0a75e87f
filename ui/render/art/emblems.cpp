#include "ui/render/art/emblems.h"

#include "ui/render/art/motifs.h"
#include "ui/render/art/props.h"
#include "ui/render/art/solids.h"
#include "ui/render/art/vehicles.h"
#include "ui/render/palette.h"

namespace holm::render {
namespace {

void drawHome(Canvas& canvas) {
    const QRectF wall =
        drawPitched(canvas, {6, 16, 20, 11}, 10, Pitch::Hipped, {kWhite, kHomeGreen, Windows::None});
    canvas.top.rect({14, wall.top() + 3, 4, 7}, QColor(kTimber));
    for (const double x : {8.0, 20.0})
        canvas.top.rect({x, wall.top() + 3, 4, 4}, QColor(kGlass));
}

void drawShops(Canvas& canvas) {
    drawBlock(canvas, {7, 22, 18, 6}, 18, {kWhite, kShopBlue, Windows::Curtain, kShopBlue});
    drawAwning(canvas, {6, 21, 20, 7}, 0x2f5f9e);
}

void drawWorks(Canvas& canvas) {
    drawChimney(canvas, {22, 20}, 2.8, 15, kBrick, kWhite);
    drawPitched(canvas, {5, 21, 22, 7}, 8, Pitch::Sawtooth, {kCream, 0xd98a22});
}

void drawPowerStation(Canvas& canvas, const QColor& walls) {
    for (const double x : {10.5, 21.5})
        drawChimney(canvas, {x, 20}, 3, 15, kWhite, kRed);
    drawBlock(canvas, {5, 25, 22, 3}, 11, {walls, lit(walls, 0.2), Windows::None});
    drawBolt(canvas.top, {16, 21.5}, 12, kYellow);
}

void drawShield(Sheet& top) {
    QPainterPath shield({16, 4});
    shield.lineTo(26, 7.5);
    shield.cubicTo(26.5, 19, 24, 24.5, 16, 28.5);
    shield.cubicTo(8, 24.5, 5.5, 19, 6, 7.5);
    top.fill(shield, colourOf(Cover::Police));
    drawStar(top, {16, 15.5}, 7, kYellow);
}

void drawAnchor(Sheet& top) {
    QPainterPath iron({6.5, 18});
    iron.cubicTo(8, 28.5, 24, 28.5, 25.5, 18);
    iron.addEllipse({16, 7.5}, 2.6, 2.6);
    top.stroke(iron, 2.4, kWhite);
    top.line({{16, 10.5}, {16, 25.5}}, 2.4, kWhite);
    top.line({{11.5, 14}, {20.5, 14}}, 2.2, kWhite);
    top.polygon({{4, 21}, {6, 15.5}, {10.5, 19}}, QColor(kWhite));
    top.polygon({{28, 21}, {26, 15.5}, {21.5, 19}}, QColor(kWhite));
}

void drawArena(Sheet& top) {
    top.rounded({3, 9, 26, 19}, 9, QColor(0x9b9892));
    top.rounded({3, 5.5, 26, 19}, 9, QColor(kWhite));
    top.rounded({4.6, 7, 22.8, 16}, 7.5, QColor(0xdb7566));
    top.rounded({8.5, 11, 15, 9}, 3, QColor(0x5ba35c));
    top.rect({15.5, 11, 1, 9}, QColor(kWhite));
}

void drawPylon(Sheet& top) {
    top.line({{13, 6}, {13, 28}}, 2.6, kTimber);
    top.line({{6, 9.5}, {20, 9.5}}, 2, kTimber);
    top.line({{8, 15}, {18, 15}}, 2, kTimber);
    for (const double x : {6.5, 19.5})
        top.disc({x, 7.3}, 1.5, QColor(kWhite));
    drawBolt(top, {23.7, 20.7}, 17, shaded(kWorksAmber, 0.45));
    drawBolt(top, {23, 20}, 17, 0xffdc4a);
}

void drawWaves(Sheet& top) {
    for (const double y : {10.0, 16.0, 22.0}) {
        QPainterPath wave({6, y});
        wave.cubicTo(10, y - 4, 12, y + 3, 16, y);
        wave.cubicTo(20, y - 4, 22, y + 3, 26, y);
        top.stroke(wave, 1.7, faint(kWhite, 0.85));
    }
}

void drawLand(Canvas& canvas, Ground ground) {
    switch (ground) {
    case Ground::Water: drawWaves(canvas.top); break;
    case Ground::Forest:
        drawConifer(canvas, {21, 14}, 8, 0x3c7f62);
        drawTree(canvas, {12, 18}, 7.5, kLeaf);
        break;
    case Ground::Rock:
        drawBoulder(canvas, {14, 16}, 10.5, 0x9d9b98);
        drawBoulder(canvas, {23, 23}, 5.5, 0xb8ad9c);
        break;
    case Ground::Sand:
        canvas.top.line({{5, 16}, {12, 10}, {20, 15}}, 1.6, 0xc9ad70);
        canvas.top.line({{12, 24}, {20, 18}, {27, 22}}, 1.6, 0xc9ad70);
        break;
    default:
        if (ground == Ground::Marsh)
            canvas.floor.oval({16, 22}, 12, 5.5, QColor(0x7dc0c8));
        for (const QPointF foot : {QPointF(11, 17), QPointF(21, 24)}) {
            canvas.top.line(
                {foot + QPointF(-4, -5), foot, foot + QPointF(0, -8), foot, foot + QPointF(4, -5)}, 1.6,
                0x45804a);
            if (ground == Ground::Marsh)
                canvas.top.oval(foot - QPointF(0, 9), 1.5, 3, QColor(kTimber));
        }
    }
}

void drawEmblem(Canvas& canvas, Tool tool) {
    Sheet& top = canvas.top;
    switch (tool) {
    case Tool::Residential: drawHome(canvas); break;
    case Tool::Commercial: drawShops(canvas); break;
    case Tool::Industrial: drawWorks(canvas); break;
    case Tool::Road: kRoad.draw(canvas, {kNorth | kSouth}); break;
    case Tool::Rail: kRail.draw(canvas, {kNorth | kSouth}); break;
    case Tool::Wire: drawPylon(top); break;
    case Tool::Park:
        canvas.floor.line({{0, 27}, {16, 25}, {32, 19}}, 4, kCream);
        drawTree(canvas, {13, 12}, 8.5, kLeaf);
        drawTree(canvas, {24, 13}, 4, 0xeab4bd);
        break;
    case Tool::Fountain: drawBasin(canvas, kMiddle, 12); break;
    case Tool::Police: drawShield(top); break;
    case Tool::Fire:
        drawFlame(top, {16.5, 28}, 25, 0, 0xd1493f);
        drawFlame(top, {16.5, 27}, 13, 0, kYellow);
        break;
    case Tool::Coal: drawPowerStation(canvas, 0x55495a); break;
    case Tool::Plant: drawPowerStation(canvas, 0x6d5596); break;
    case Tool::Nuclear:
        top.disc(kMiddle, 12.5, QColor(kYellow));
        drawTrefoil(top, kMiddle, 10.5, kInk);
        break;
    case Tool::Seaport: drawAnchor(top); break;
    case Tool::Airport:
        top.place({16.5, 15.5}, -45, 0.58);
        drawPlane(top, false);
        break;
    case Tool::Stadium: drawArena(top); break;
    case Tool::Bulldoze:
        top.place({1.5, 1}, 0, 0.9);
        kBulldozer.draw(canvas, {});
        break;
    default: drawLand(canvas, groundOf(tool).value_or(Ground::Grass));
    }
}

QColor backgroundOf(const ToolSpec& spec) {
    switch (spec.tool) {
    case Tool::Seaport: return 0x3f8fb8;
    case Tool::Airport: return 0x7fb0dc;
    case Tool::Bulldoze: return 0xe3dccd;
    case Tool::Rock: return 0xcfccc4;
    case Tool::Forest: return 0xa9c97e;
    default: break;
    }
    if (const auto ground = groundOf(spec.tool))
        return colourOf(*ground);
    return isBuilding(spec.cover) ? lit(colourOf(spec.cover), 0.6) : colourOf(Ground::Grass);
}

} // namespace

QImage drawToolPicture(const ToolSpec& tool, int side) {
    Canvas canvas(CellRect::square({}), side, 3);
    canvas.floor.rect(kWholeCell, backgroundOf(tool));
    drawEmblem(canvas, tool.tool);
    QBrush picture(canvas.flattened());
    picture.setTransform(QTransform::fromScale(kCell / side, kCell / side));

    Sheet icon(CellRect::square({}), side);
    icon.rounded(kWholeCell, 6, picture);
    QPainterPath rim;
    rim.addRoundedRect(inset(kWholeCell, 0.5), 5.5, 5.5);
    icon.stroke(rim, 1, faint(kInk, 0.16));
    return icon.take();
}

} // namespace holm::render
