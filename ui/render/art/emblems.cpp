#include "ui/render/art/emblems.h"

#include "ui/render/art/buildings.h"
#include "ui/render/art/props.h"
#include "ui/render/art/solids.h"
#include "ui/render/art/sprite_sets.h"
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

void drawShield(Canvas& canvas) {
    Layer& top = canvas.top;
    QPainterPath shield({16, 4});
    shield.lineTo(26, 7.5);
    shield.cubicTo(26.5, 19, 24, 24.5, 16, 28.5);
    shield.cubicTo(8, 24.5, 5.5, 19, 6, 7.5);
    top.fill(shield, QColor(0x33478c));
    drawStar(top, {16, 15.5}, 7, kYellow);
}

void drawAnchor(Canvas& canvas) {
    Layer& top = canvas.top;
    QPainterPath iron({6.5, 18});
    iron.cubicTo(8, 28.5, 24, 28.5, 25.5, 18);
    iron.addEllipse({16, 7.5}, 2.6, 2.6);
    top.stroke(iron, 2.4, kWhite);
    top.line({{16, 10.5}, {16, 25.5}}, 2.4, kWhite);
    top.line({{11.5, 14}, {20.5, 14}}, 2.2, kWhite);
    top.polygon({{4, 21}, {6, 15.5}, {10.5, 19}}, QColor(kWhite));
    top.polygon({{28, 21}, {26, 15.5}, {21.5, 19}}, QColor(kWhite));
}

void drawArena(Canvas& canvas) {
    Layer& top = canvas.top;
    top.rounded({3, 9, 26, 19}, 9, QColor(0x9b9892));
    top.rounded({3, 5.5, 26, 19}, 9, QColor(kWhite));
    top.rounded({4.6, 7, 22.8, 16}, 7.5, QColor(0xdb7566));
    top.rounded({8.5, 11, 15, 9}, 3, QColor(0x5ba35c));
    top.rect({15.5, 11, 1, 9}, QColor(kWhite));
}

void drawPylon(Canvas& canvas) {
    Layer& top = canvas.top;
    top.line({{13, 6}, {13, 28}}, 2.6, kTimber);
    top.line({{6, 9.5}, {20, 9.5}}, 2, kTimber);
    top.line({{8, 15}, {18, 15}}, 2, kTimber);
    for (const double x : {6.5, 19.5})
        top.disc({x, 7.3}, 1.5, QColor(kWhite));
    drawBolt(top, {23.7, 20.7}, 17, shaded(kWorksAmber, 0.45));
    drawBolt(top, {23, 20}, 17, 0xffdc4a);
}

void drawWaves(Layer& top) {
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

void drawGarden(Canvas& canvas) {
    canvas.floor.line({{0, 27}, {16, 25}, {32, 19}}, 4, kCream);
    drawTree(canvas, {13, 12}, 8.5, kLeaf);
    drawTree(canvas, {24, 13}, 4, 0xeab4bd);
}

void drawFireSign(Canvas& canvas) {
    drawFlame(canvas.top, {16.5, 28}, 25, 0, 0xd1493f);
    drawFlame(canvas.top, {16.5, 27}, 13, 0, kYellow);
}

void drawRadiationSign(Canvas& canvas) {
    drawTrefoil(canvas.top, kMiddle, 12.5, kYellow, 10.5, kInk);
}

void drawTakeOff(Canvas& canvas) {
    canvas.top.setOrigin({16.5, 15.5}, -45, 0.58);
    drawPlane(canvas.top, false);
}

void drawDigger(Canvas& canvas) {
    canvas.top.setOrigin({1.5, 1}, 0, 0.9);
    kBulldozer.draw(canvas, {});
}

struct Emblem {
    /// The name of a building's picture, or the key of another tool.
    std::string_view name;
    void (*draw)(Canvas&);
    QRgb background = 0;
};

constexpr auto kEmblems = std::to_array<Emblem>({
    {"homes", drawHome},
    {"cottage", drawHome},
    {"shops", drawShops},
    {"corner-shop", drawShops},
    {"factories", drawWorks},
    {"workshop", drawWorks},
    {"coal-plant", [](Canvas& canvas) { drawPowerStation(canvas, 0x55495a); }},
    {"small-plant", [](Canvas& canvas) { drawPowerStation(canvas, 0x6d5596); }},
    {"nuclear-plant", drawRadiationSign},
    {"police-station", drawShield},
    {"fire-station", drawFireSign},
    {"stadium", drawArena},
    {"seaport", drawAnchor, 0x3f8fb8},
    {"airport", drawTakeOff, 0x7fb0dc},
    {"road", [](Canvas& canvas) { kRoad.draw(canvas, {.links = kNorth | kSouth}); }},
    {"rail", [](Canvas& canvas) { kRail.draw(canvas, {.links = kNorth | kSouth}); }},
    {"wire", drawPylon},
    {"park", drawGarden},
    {"fountain", [](Canvas& canvas) { drawBasin(canvas, kMiddle, 12); }},
    {"bulldoze", drawDigger, 0xe3dccd},
});

QImage drawEmblem(const Tool& tool, BuildingKinds kinds, int side) {
    const BuildingKind* kind = isBuilding(tool.cover) ? &kinds[rowOf(tool.cover)] : nullptr;
    const auto emblem = std::ranges::find(kEmblems, kind ? kind->picture : tool.key, &Emblem::name);
    if (kind && emblem == kEmblems.end()) {
        // A building without an emblem shows its own picture.
        Canvas canvas(CellRect::square({}, kind->side), side, 3);
        artOf(*kind).sprites.draw(canvas, {.level = kind->topLevel()});
        return canvas.flattened().scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    Canvas canvas(CellRect::square({}), side, 3);
    if (const auto ground = tool.ground) {
        canvas.floor.rect(kWholeCell, ground == Ground::Rock
                                          ? QColor(0xcfccc4)
                                          : colourOf(ground == Ground::Forest ? Ground::Grass : *ground));
        drawLand(canvas, *ground);
    } else if (emblem != kEmblems.end()) {
        canvas.floor.rect(kWholeCell, emblem->background != 0 ? QColor(emblem->background)
                                      : kind                  ? lit(colourOf(*kind), 0.6)
                                                              : colourOf(Ground::Grass));
        emblem->draw(canvas);
    }
    return canvas.flattened();
}

} // namespace

QImage drawToolPicture(const Tool& tool, BuildingKinds kinds, int side) {
    QBrush picture(drawEmblem(tool, kinds, side));
    picture.setTransform(QTransform::fromScale(kCell / side, kCell / side));

    Layer icon(CellRect::square({}), side);
    icon.rounded(kWholeCell, 6, picture);
    QPainterPath rim;
    rim.addRoundedRect(inset(kWholeCell, 0.5), 5.5, 5.5);
    icon.stroke(rim, 1, faint(kInk, 0.16));
    return icon.take();
}

} // namespace holm::render
