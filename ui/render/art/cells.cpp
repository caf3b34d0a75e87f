// What takes up one cell and is not a network: parks, ruins, and the smallest buildings.

#include "ui/render/art/buildings.h"
#include "ui/render/art/props.h"
#include "ui/render/art/solids.h"
#include "ui/render/art/sprite_sets.h"

namespace holm::render {
namespace {

constexpr QRgb kGravel = 0xeadfbf;
constexpr QRgb kParkLawn = 0x8fc773;

void drawBench(Canvas& canvas, QPointF centre) {
    canvas.floor.oval(centre, 6.5, 4, QColor(kGravel));
    castShadow(canvas, QRectF(centre - QPointF(3.5, 1), QSizeF(7, 2)), 2);
    canvas.top.rect({centre - QPointF(3.5, 2.2), QSizeF(7, 1.2)}, QColor(kTimber));
    canvas.top.rect({centre - QPointF(3.5, 1), QSizeF(7, 1.8)}, lit(kTimber, 0.3));
}

void drawPark(Canvas& canvas, Variation park) {
    const QTransform turn =
        QTransform::fromTranslate(16, 15.5).rotate(90 * park.variant + canvas.between(-12, 12));
    const QPointF clearing = turn.map(QPointF(6, 6));
    if (park.variant % 5 == 2) {
        drawGardenTree(canvas, turn.map(QPointF(-1.5, -1)) - QPointF(1, 2), canvas.between(9, 10.5));
        return;
    }
    if (park.variant % 6 == 0) {
        drawBench(canvas, clearing);
    } else if (park.variant % 3 == 1) {
        canvas.floor.oval(clearing, 6, 4.4, shaded(kParkLawn, 0.16));
        drawFlowers(canvas, QRectF(clearing - QPointF(4, 2.5), QSizeF(8, 5)), 9);
    } else {
        drawFlowers(canvas, inset(kWholeCell, 5), 5);
    }
    drawGardenTree(canvas, turn.map(QPointF(-5, -4)) - QPointF(0, 1), canvas.between(4, 7.6));
}

void drawFountain(Canvas& canvas, NoParams) {
    canvas.floor.disc(kMiddle, 12, blended(kGravel, kParkLawn, 0.3));
    drawBasin(canvas, kMiddle, 8.5);
}

void drawDebris(Canvas& canvas, const std::array<QRgb, 3>& stones) {
    for (int i = 0; i < 2; ++i) {
        const QPointF at(canvas.between(8, 24), canvas.between(7, 25));
        const QPointF reach(canvas.between(-5, 5), canvas.between(2, 4));
        canvas.top.line({at - reach, at + reach}, 1.3, shaded(kTimber, 0.25));
    }
    for (int i = 0; i < 8; ++i)
        drawBoulder(canvas, {canvas.between(6, 25), 6 + i * 2.8}, canvas.between(1.8, 4.6),
                    canvas.oneOf(stones));
}

void drawRubble(Canvas& canvas, Variation) {
    const QPointF corner(canvas.between(4, 13), canvas.between(8, 14));
    if (canvas.below(2) == 0) {
        castShadow(canvas, QRectF(corner + QPointF(0, 6), QSizeF(13, 1.5)), 6);
        const auto at = [&](double x, double y) { return corner + QPointF(x, y); };
        canvas.top.polygon({at(0, 7), at(0, -3), at(4, -3), at(5, 1), at(9, 0), at(10, 4), at(14, 7)},
                           shaded(kBrick, 0.15));
    }
    drawDebris(canvas, {kConcrete, kBrick, 0x8e8a86});
}

void drawEmbers(Canvas& canvas, Variation) {
    drawDebris(canvas, {0x4a3c3a, 0xf07a2a, 0x5c4640});
    canvas.top.disc(kMiddle, 7, faint(0xffa030, 0.7));
}

void drawFlotsam(Canvas& canvas, Variation flotsam) {
    const QPointF at(canvas.between(10, 22), canvas.between(10, 22));
    if (flotsam.variant % 4 == 0) {
        canvas.floor.oval(at + QPointF(0, 1.5), 7, 4, faint(kWhite, 0.35));
        drawBoulder(canvas, at, 4.5, kLeaf);
    } else if (flotsam.variant % 4 == 1) {
        canvas.top.line({at - QPointF(4, 1.5), at + QPointF(4, canvas.between(-3, 2))}, 1.8, kTimber);
    }
}

void drawFalloutSign(Canvas& canvas, NoParams) {
    drawTrefoil(canvas.floor, kMiddle, 9, 0xeaf24e, 7.6, 0x39402a);
}

void drawFallout(Canvas& canvas, Variation) {
    for (int i = 0; i < 4; ++i)
        canvas.floor.disc({canvas.between(6, 26), 7.0 + 6 * i}, canvas.between(1.2, 3), faint(0xeaf24e, 0.8));
}

void drawCottage(Canvas& canvas, Building building, const QColor& glass) {
    static constexpr std::array<QRgb, 3> kWalls{kCream, kWhite, 0xeed3b4};
    drawLot(canvas, 1, kLawn, blended(kLawn, kHomeGreen, 0.5));
    const bool isWide = building.variant % 2 == 0;
    const bool treeOnLeft = building.variant % 4 < 2;
    const QRectF base =
        (isWide ? QRectF(4, 12, 20, 13) : QRectF(5, 14, 16, 12)).translated(treeOnLeft ? 4 : 0, 0);
    const Finish finish{canvas.oneOf(kWalls), lit(kHomeGreen, canvas.between(0, 0.12)), Windows::None};
    const QRectF wall = drawPitched(canvas, base, 7.5, isWide ? Pitch::Hipped : Pitch::FrontGabled, finish);
    const double middle = wall.center().x();
    canvas.floor.rect({middle - 1.5, wall.bottom(), 3, 31 - wall.bottom()}, QColor(kGravel));
    canvas.top.rect({middle - 1.4, wall.top() + 2.2, 2.8, 5.2}, QColor(kTimber));
    for (const double side : {-0.31, 0.31}) {
        const QRectF window(middle + side * wall.width() - 1.5, wall.top() + 2.2, 3, 3);
        canvas.top.rect(inset(window, -0.5), QColor(kTimber));
        canvas.top.rect(window, glass);
    }
    drawGardenTree(canvas, {treeOnLeft ? 5.5 : 26.0, 24.5}, 3.7);
}

void drawCornerShop(Canvas& canvas, Building building, const QColor& glass) {
    static constexpr std::array<QRgb, 3> kBlinds{kShopBlue, kRed, 0x2f5f9e};
    drawLot(canvas, 1, 0xcbd9e8, lit(kShopBlue, 0.45));
    const double height = building.variant % 2 == 0 ? 15 : 13.5;
    const QRectF roof =
        drawBlock(canvas, {5, 3 + height, 21, 24.5 - height}, height, {0xe9eff6, kShopBlue, Windows::None});
    drawRoofGear(canvas, roof.adjusted(0, -1, 0, 1));
    for (int i = 0; i < 4; ++i)
        canvas.top.rect({7 + i * 4.7, roof.bottom() + 1.8, 3, 2.8}, glass);
    drawAwning(canvas, {6.5, 20.5, 18, 6.5}, kBlinds[building.variant % 3]);
    canvas.top.rect({7.5, 24, 7, 2.4}, glass);
    canvas.top.rect({16.5, 24, 7, 2.4}, glass);
}

void drawSmallWorkshop(Canvas& canvas, Building building, const QColor& glass) {
    drawLot(canvas, 1, 0xe4d3a8, lit(kWorksAmber, 0.2));
    drawChimney(canvas, {building.variant % 2 == 0 ? 23.0 : 9.0, 17}, 2.3, 13, kBrick, kCream);
    drawPitched(canvas, {4, 19, 23, 9}, 7.5, Pitch::Sawtooth,
                {building.variant % 3 == 0 ? kCream : 0xdba878, kWorksAmber, Windows::Small, glass});
}

void drawSmallPlant(Canvas& canvas, Building, const QColor& glass) {
    constexpr QRgb kViolet = 0x8a63b8;
    drawLot(canvas, 1, 0xd5cfdc, lit(kViolet, 0.35));
    for (const double x : {16.5, 23.5})
        drawChimney(canvas, {x, 17}, 2.3, 13, kWhite, kRed);
    drawTank(canvas, {8.5, 14}, 3.8, 6, 0xdfe1de);
    for (Vent& vent : canvas.vents)
        vent.isSteam = true;
    drawPitched(canvas, {4.5, 22, 22, 6.5}, 9, Pitch::Hipped, {0x71629a, lit(kViolet, 0.1), Windows::None});
    drawBolt(canvas.top, {15.5, 24}, 7, kYellow);
    for (const double x : {6.5, 21.0})
        canvas.top.rect({x, 22, 3.5, 3}, glass);
}

template <auto Draw>
void drawLitOrDark(Canvas& canvas, Building building) {
    Draw(canvas, building, building.isDark ? kInk : 0xffdf7e);
    if (building.isDark) {
        canvas.floor.tint(faint(0x2a3350, 0.4));
        canvas.top.tint(faint(0x2a3350, 0.5));
    }
}

constexpr auto kOneCellRows = std::to_array<BuildingArt>({
    {"cottage", {drawLitOrDark<drawCottage>}, 0x2f9e78, 6, BuildingArt::Scenery::Smoke},
    {"corner-shop", {drawLitOrDark<drawCornerShop>}, 0x4480d0, 6, BuildingArt::Scenery::Smoke},
    {"workshop", {drawLitOrDark<drawSmallWorkshop>}, 0xe3a032, 6, BuildingArt::Scenery::Smoke},
    {"small-plant", {drawLitOrDark<drawSmallPlant>}, 0x8a63b8, 6, BuildingArt::Scenery::Smoke},
});

} // namespace

const std::span<const BuildingArt> kOneCellArt = kOneCellRows;
const SpriteSet<Variation> kPark{drawPark};
const SpriteSet<> kFountain{drawFountain};
const SpriteSet<Variation> kRubble{drawRubble};
const SpriteSet<Variation> kEmbers{drawEmbers};
const SpriteSet<Variation> kFlotsam{drawFlotsam};
const SpriteSet<Variation> kFallout{drawFallout};
const SpriteSet<> kFalloutSign{drawFalloutSign};

} // namespace holm::render
