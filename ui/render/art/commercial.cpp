#include "ui/render/art/buildings.h"
#include "ui/render/art/props.h"
#include "ui/render/art/site.h"

namespace holm::render {
namespace {

using enum Piece::Kind;

// clang-format off
constexpr std::array<Layouts, 5> kShopLayouts{{
    {{{{{Shop, 9, 20, 34, 18, 10}, {Shop, 50, 22, 24, 16, 10}, {Parking, 9, 56, 48, 30}}},
      {{{Parking, 44, 10, 42, 30}, {Shop, 9, 30, 26, 18, 10}, {Shop, 46, 66, 38, 18, 10}}},
      {{{Shop, 22, 22, 52, 20, 10}, {Court, 64, 62, 20, 20}, {Parking, 9, 60, 44, 14}}}}},
    {{{{{Shop, 8, 20, 80, 28, 14}, {Parking, 8, 57, 80, 31}}},
      {{{Shop, 8, 20, 38, 22, 14}, {Shop, 50, 20, 38, 22, 14}, {Parking, 48, 56, 40, 31}, {Shop, 8, 66, 34, 21, 14}}},
      {{{Shop, 8, 20, 52, 24, 14}, {Court, 67, 16, 20, 20}, {Parking, 8, 56, 26, 31}, {Shop, 40, 65, 48, 22, 14}}}}},
    {{{{{Block, 8, 30, 50, 24, 25}, {Shop, 63, 30, 25, 24, 14}, {Court, 66, 66, 20, 20}, {Parking, 8, 66, 50, 14}}},
      {{{Block, 8, 30, 36, 22, 25}, {Parking, 52, 10, 36, 14}, {Block, 52, 62, 36, 26, 25}, {Shop, 8, 72, 38, 16, 11}}},
      {{{Block, 8, 30, 80, 22, 25}, {Court, 64, 65, 20, 20}, {Shop, 8, 71, 46, 17, 12}}}}},
    {{{{{Block, 8, 43, 42, 26, 38}, {Court, 61, 12, 20, 20}, {Block, 56, 66, 32, 22, 26}, {Parking, 8, 76, 42, 13}}},
      {{{Block, 16, 43, 64, 24, 38}, {Shop, 8, 77, 80, 12, 10}}},
      {{{Block, 8, 43, 34, 22, 38}, {Court, 14, 70, 19, 19}, {Block, 49, 62, 39, 26, 38}}}}},
    {{{{{Block, 7, 56, 26, 22, 34}, {Block, 38, 65, 49, 24, 60}}},
      {{{Block, 8, 60, 36, 20, 55}, {Block, 51, 68, 36, 21, 58}}},
      {{{Block, 22, 63, 52, 24, 59}, {Shop, 6, 76, 20, 14, 12}, {Shop, 70, 76, 20, 14, 12}}}}},
}};
constexpr auto kCommercialSymbol = std::to_array<QPointF>({{-11, 10}, {-11, -3}, {-5.5, -3}, {-5.5, -12}, {4, -12}, {4, -6}, {11, -6}, {11, 10}, {2, 10}, {2, 4}, {-3, 4}, {-3, 10}});
// clang-format on

/// Plain concrete, ribbon windows, white piers and sheer glass, from the poorest to the richest.
Finish shopFinish(Canvas& canvas, int wealth) {
    const double turn = canvas.between(0, 1);
    switch (wealth) {
    case 0: return {0xb4b7ba, blended(0x7290b4, 0x6684a6, turn), Windows::Small, 0x48617e};
    case 1: return {0xdcd8cc, blended(0x5b8cc6, 0x4c7ab4, turn), Windows::Bands, 0x416c9e};
    case 2: return {0xf3f5f6, blended(kShopBlue, 0x5a9ade, turn), Windows::Strips, 0x3a70b4};
    default:
        return {0xdbe8f4, blended(0x2f66b8, 0x3c7fd6, turn), Windows::Curtain,
                blended(0x4f9be0, 0x58b0dc, turn)};
    }
}

void drawShop(Canvas& canvas, const QRectF& base, double height, Finish finish) {
    static constexpr std::array<QRgb, 5> kBlinds{kShopBlue, 0x2f5f9e, kRed, 0x56b3dc, kShopBlue};
    finish.windows = Windows::None;
    drawRoofGear(canvas, drawBlock(canvas, base, height, finish));
    const int fronts = std::max(1, qRound(base.width() / 22));
    const double width = base.width() / fronts;
    for (int i = 0; i < fronts; ++i) {
        const QRectF front(base.left() + i * width + 2, base.bottom() - 7.5, width - 4, 7);
        const QColor colour = canvas.oneOf(kBlinds);
        drawAwning(canvas, front, colour);
        if (height > 12)
            canvas.top.rect({front.center().x() - 5, front.top() - 4.5, 10, 2.4}, colour);
    }
}

void drawOffices(Canvas& canvas, const QRectF& base, double height, const Finish& finish) {
    const QRectF roof = drawBlock(canvas, base, height, finish);
    const QPointF middle = roof.center();
    if (height < 36) {
        drawRoofGear(canvas, roof);
    } else if (height > 50 && canvas.below(2) == 0) {
        canvas.top.oval(middle, 9, 7.6, shaded(finish.roof, 0.35));
        canvas.top.ring(middle, 6.4, 5.3, 1.1, kWhite);
        canvas.top.disc(middle, 1.6, QColor(kYellow));
    } else {
        const QRectF crown = drawStorey(canvas, roof.adjusted(7, 8, -7, -4), 5,
                                        {finish.wall, lit(finish.roof, 0.2), Windows::Bands, finish.glass});
        canvas.top.line({crown.center(), crown.center() + shadowOf(9)}, 0.9, faint(kInk, 0.3));
        canvas.top.line({crown.center(), crown.center() - QPointF(0, 8)}, 0.9, kWhite);
        canvas.top.disc(crown.center() - QPointF(0, 8), 0.9, QColor(kRed));
    }
    canvas.top.rect({base.center().x() - 5, base.bottom() - 5, 10, 5}, shaded(finish.glass, 0.45));
    canvas.top.rect({base.center().x() - 6.5, base.bottom() - 6, 13, 1.8}, QColor(kWhite));
}

void drawCommercial(Canvas& canvas, Building zone) {
    static constexpr std::array<QRgb, kWealthClasses> kPavings{0xbfc7cf, 0xc6d1dd, 0xccdae8, 0xd5e2f0};
    if (zone.level == 0) {
        drawVacantPlot(canvas, kShopBlue, kCommercialSymbol);
        return;
    }
    const int wealth = zone.wealth;
    const QRectF lot = drawLot(canvas, 3, kPavings[wealth], lit(kShopBlue, 0.42));
    for (double at = 12; wealth >= 2 && at < 90; at += 12) {
        canvas.floor.rect({at, 3, 0.6, lot.height() - 3}, faint(kWhite, 0.5));
        canvas.floor.rect({3, at, lot.width() - 3, 0.6}, faint(kWhite, 0.5));
    }
    Site site(canvas);
    site.build(kShopLayouts[std::min(zone.level, 5) - 1], zone.variant,
               [&](Piece::Kind kind, const QRectF& base, double height) {
                   if (kind == Shop)
                       drawShop(canvas, base, height, shopFinish(canvas, wealth));
                   else if (kind == Block)
                       drawOffices(canvas, base, height, shopFinish(canvas, wealth));
                   else if (kind == Court && wealth >= 2)
                       drawBasin(canvas, base.center(), base.width() / 2 - 1);
                   else
                       drawCarPark(canvas, base);
               });
    site.plantTrees(wealth + (zone.level == 1 ? 2 : 0));
}

} // namespace

const BuildingArt kCommercialArt{
    "shops", {drawCommercial, buildingBounds(3), toneOnceBuilt<kShopBlue>}, 0x4480d0, 6};

} // namespace holm::render
