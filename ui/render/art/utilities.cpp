// The power plants and the ports.

#include "ui/render/art/buildings.h"
#include "ui/render/art/props.h"
#include "ui/render/art/site.h"

namespace holm::render {
namespace {

void drawSwitchyard(Canvas& canvas, const QRectF& yard) {
    canvas.floor.rect(yard, QColor(0xb3b0a8));
    canvas.floor.outline(yard, 0.8, kSlate);
    for (double y = yard.top() + 7; y + 6 < yard.bottom(); y += 13) {
        for (double x = yard.left() + 4; x + 8 < yard.right(); x += 11) {
            drawContainer(canvas, {x, y, 7, 5}, kSteel);
            canvas.top.disc({x + 3.5, y - 2}, 1.2, QColor(kWhite));
        }
        canvas.top.rect({yard.left() + 2, y - 2.3, yard.width() - 4, 0.6}, QColor(kInk));
    }
}

void drawCoalPlant(Canvas& canvas, Building) {
    drawLot(canvas, 4, 0xc3bdb4, 0x857a8c);
    canvas.floor.oval({34, 106}, 28, 14, faint(kInk, 0.2));
    drawSwitchyard(canvas, {76, 92, 45, 29});
    for (const double x : {84.0, 108.0})
        drawChimney(canvas, {x, 58}, 6, 50, 0xe9e6de, kRed);
    const Finish finish{0xa8695a, 0x655a70, Windows::Strips, 0xf0cf86};
    const QRectF roof = drawBlock(canvas, {9, 46, 58, 36}, 34, finish);
    drawBolt(canvas.top, roof.center(), 26, kYellow);
    drawPitched(canvas, {67, 64, 53, 20}, 16, Pitch::SideGabled, finish);
    for (const auto& [centre, radius] :
         {std::pair{QPointF(24, 103), 15.0}, {QPointF(47, 106), 13.0}, {QPointF(33, 113), 9.0}})
        drawBoulder(canvas, centre, radius, 0x434653);
    canvas.shadow.line({{52, 104}, {70, 88}}, 3, kInk);
    canvas.top.line({{48, 98}, {59, 72}}, 4, kWorksAmber);
    canvas.top.line({{48, 98}, {59, 72}}, 1.6, kSlate);
}

void drawCoolingTower(Canvas& canvas, QPointF foot) {
    constexpr double kHeight = 40;
    const auto at = [&](double x, double y) { return foot + QPointF(x, -y); };
    canvas.shadow.line({foot, foot + shadowOf(kHeight)}, 34, kInk);
    QPainterPath shell(at(-22, 0));
    shell.cubicTo(at(-15, 16), at(-13, 28), at(-15, kHeight));
    shell.lineTo(at(15, kHeight));
    shell.cubicTo(at(13, 28), at(15, 16), at(22, 0));
    shell.cubicTo(at(20, -16), at(-20, -16), at(-22, 0));
    canvas.top.fill(shell.translated(0, 2), QColor(kSlate));
    canvas.top.fill(shell, roundShading(foot.x(), 22, 0xe6e4de));
    canvas.top.oval(at(0, kHeight), 15, 10, QColor(kWhite));
    canvas.top.oval(at(0, kHeight), 13, 8.3, roundShading(foot.x(), -13, 0x8d96a6));
    canvas.vents.push_back({at(0, kHeight), true});
}

void drawNuclearPlant(Canvas& canvas, Building) {
    constexpr QRgb kViolet = 0x9177bd;
    drawLot(canvas, 4, 0xd2d2d2, lit(kViolet, 0.15));
    drawCoolingTower(canvas, {32, 55});
    drawCoolingTower(canvas, {86, 55});
    drawSwitchyard(canvas, {95, 90, 27, 30});
    const QRectF roof = drawBlock(canvas, {42, 92, 48, 28}, 15, {0xeeedea, kViolet, Windows::Bands});
    drawTrefoil(canvas.top, roof.center(), 11, kYellow, 9, kInk);
    drawTank(canvas, {25, 107}, 17, 14, 0xe6e4de);
    QRadialGradient dome({18, 81}, 27);
    dome.setStops({{0, Qt::white}, {0.45, QColor(0xe8e6e8)}, {1, shaded(0xd8d2e4, 0.35)}});
    canvas.top.oval({25, 90}, 16.5, 15.5, dome);
}

void drawCrane(Canvas& canvas, double x) {
    Layer& top = canvas.top;
    canvas.shadow.line({{x + 12, 76}, {x + 12, 122}}, 5, kInk);
    for (const double side : {-8.0, 8.0})
        top.line({{x + side, 92}, {x + side * 0.7, 66}, {x - side * 0.7, 66}, {x + side * 0.9, 82}}, 1.8,
                 shaded(kRed, 0.15));
    top.rect({x - 2.6, 52, 5.2, 56}, QColor(kRed));
    for (double y = 70; y < 104; y += 6)
        top.rect({x - 1.2, y, 2.4, 3.4}, lit(kRed, 0.55));
    top.rect({x - 5, 55, 10, 9}, shaded(kWhite, 0.2));
    top.rect({x - 5, 55, 10, 6.5}, QColor(kWhite));
}

void drawSeaport(Canvas& canvas, Building) {
    static constexpr std::array<QRgb, 6> kPaints{kRed, kShopBlue, kWorksAmber, kHomeGreen, kBrick, kCream};
    drawLot(canvas, 4, 0xcbc6ba, 0xb5745a);
    canvas.floor.rect({6, 95, 116, 28}, QColor(0x58adc6));
    canvas.floor.rect({6, 95, 116, 3}, shaded(kConcrete, 0.4));
    canvas.floor.rect({6, 93.5, 116, 1.2}, QColor(kYellow));
    drawPitched(canvas, {8, 20, 48, 24}, 12, Pitch::SideGabled, {kCream, 0xb5745a, Windows::Bands});
    drawTank(canvas, {16, 68}, 8, 11, 0xdfe1de);
    for (int row = 0; row < 9; ++row)
        for (int column = row < 6 ? 2 : 0; column < 6; ++column)
            if (canvas.below(6) != 0)
                drawContainer(canvas, {31.0 + 15 * column, 11.0 + 7.5 * row + (row < 6 ? 0 : 8), 13.5, 5.5},
                              canvas.oneOf(kPaints));
    canvas.top.setOrigin({62, 110}, 0, 1.2);
    drawShip(canvas.top);
    canvas.top.resetOrigin();
    drawCrane(canvas, 48);
    drawCrane(canvas, 82);
}

void drawRunway(Layer& floor) {
    const QRectF runway(6, kRunwayMiddle.y() - 14, 180, 28);
    for (const double x : {14.0, 89.0, 164.0}) {
        floor.rect({x, 120, 14, 34}, lit(kAsphalt, 0.25));
        floor.rect({x + 6.6, 112, 0.8, 40}, QColor(kYellow));
    }
    floor.rect(runway, QColor(kAsphalt));
    floor.outline(inset(runway, 1.5), 0.7, faint(kWhite, 0.7));
    for (int bar = 0; bar < 5; ++bar)
        for (const double x : {11.0, 169.0})
            floor.rect({x, runway.top() + 5 + 4 * bar, 12, 2}, QColor(kWhite));
    for (int x = 32; x < 160; x += 17)
        floor.rect({x + 0.0, kRunwayMiddle.y() - 0.7, 9, 1.4}, QColor(kWhite));
}

void drawAirport(Canvas& canvas, Building) {
    drawLot(canvas, 6, 0xb0d08c, 0xa9b0bc);
    Site site(canvas, 6);
    canvas.floor.rect(site.take({8, 56, 176, 74}), QColor(0xc8cacb));
    canvas.floor.rect({20, 112, 152, 0.8}, QColor(kYellow));
    drawRunway(canvas.floor);
    site.take({0, 128, 192, 64});
    drawCarPark(canvas, site.take({14, 7, 96, 14}));
    for (const double x : {36.0, 88.0}) {
        canvas.floor.rect({x - 0.4, 70, 0.8, 42}, QColor(kYellow));
        drawContainer(canvas, {x - 10, 63, 5, 16}, kWhite);
        canvas.shadow.setOrigin({x + 3, 92}, -90, 0.85);
        canvas.top.setOrigin({x, 89}, -90, 0.85);
        drawPlane(canvas.shadow, true);
        drawPlane(canvas.top, false);
    }
    canvas.shadow.resetOrigin();
    canvas.top.resetOrigin();
    const QRectF roof = drawBlock(canvas, site.take({12, 40, 102, 23}, 13), 13,
                                  {kWhite, 0xdfe4ea, Windows::Curtain, 0x58a6dc});
    for (int i = 0; i < 7; ++i)
        canvas.top.rect({roof.left() + 7 + 13 * i, roof.top() + 6, 9, 11}, lit(kShopBlue, 0.5));
    const QRectF hangar = drawPitched(canvas, site.take({140, 50, 40, 42}, 18), 13, Pitch::FrontGabled,
                                      {0xdfe1de, kSteel, Windows::None});
    canvas.top.rect(hangar.adjusted(6, 3, -6, 0), QColor(kSlate));
    site.take({116, 10, 20, 50});
    drawTank(canvas, {126, 60}, 4.5, 32, kWhite);
    canvas.top.oval({126, 28}, 9, 6.5, roundShading(126, 9, 0x3f86c0));
    canvas.top.oval({126, 23.5}, 9.5, 6.5, QColor(kWhite));
    canvas.top.disc({126, 22.5}, 1.6, QColor(kRed));
    site.plantTrees(7);
}

constexpr auto kUtilityRows = std::to_array<BuildingArt>({
    {"coal-plant", {drawCoalPlant, buildingBounds(4)}, 0x55495a, 1, BuildingArt::Scenery::Smoke},
    {"nuclear-plant", {drawNuclearPlant, buildingBounds(4)}, 0x9a7cc0, 1, BuildingArt::Scenery::Smoke},
    {"seaport", {drawSeaport, buildingBounds(4)}, 0xb5745a, 2, BuildingArt::Scenery::Ships},
    {"airport", {drawAirport, buildingBounds(6)}, 0xc6cad2, 1, BuildingArt::Scenery::Aircraft},
});

} // namespace

const std::span<const BuildingArt> kUtilityArt = kUtilityRows;

} // namespace holm::render
