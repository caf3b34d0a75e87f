#include "ui/render/art/buildings.h"
#include "ui/render/art/props.h"
#include "ui/render/art/site.h"

namespace holm::render {
namespace {

using enum Piece::Kind;

// clang-format off
constexpr std::array<Layouts, 4> kFactoryLayouts{{
    {{{{{Hall, 10, 22, 42, 22, 9}, {Yard, 56, 62, 30, 22}}},
      {{{Yard, 54, 14, 30, 14}, {Hall, 12, 46, 26, 36, 9}, {Parking, 52, 70, 32, 14}}},
      {{{Hall, 12, 22, 22, 22, 8}, {Yard, 12, 66, 16, 16}, {Hall, 46, 62, 38, 20, 9}}}}},
    {{{{{Mill, 8, 22, 56, 28, 11}, {Tank, 71, 22, 16, 16, 10}, {Yard, 56, 66, 30, 22}, {Hall, 9, 70, 36, 17, 9}}},
      {{{Hall, 8, 22, 26, 34, 11}, {Hall, 38, 22, 26, 34, 11}, {Yard, 72, 14, 15, 38}, {Parking, 8, 72, 48, 14}, {Tank, 68, 70, 16, 16, 10}}},
      {{{Hall, 8, 18, 46, 18, 9}, {Yard, 60, 14, 30, 22}, {Tank, 9, 66, 16, 16, 10}, {Mill, 32, 60, 56, 27, 11}}}}},
    {{{{{Chimney, 76, 42, 8, 8, 36}, {Mill, 8, 24, 62, 28, 14}, {Hall, 8, 70, 40, 18, 11}, {Tank, 53, 70, 16, 16, 12}, {Tank, 72, 70, 16, 16, 12}}},
      {{{Tank, 8, 20, 20, 20, 13}, {Yard, 56, 12, 30, 22}, {Chimney, 38, 40, 8, 8, 35}, {Mill, 8, 61, 80, 27, 14}}},
      {{{Block, 8, 25, 36, 22, 19}, {Chimney, 78, 38, 8, 8, 33}, {Tank, 51, 22, 18, 18, 13}, {Yard, 8, 62, 15, 26}, {Mill, 30, 64, 58, 24, 14}}}}},
    {{{{{Block, 8, 30, 42, 20, 25}, {Chimney, 56, 44, 9, 9, 41}, {Chimney, 74, 44, 9, 9, 41}, {Mill, 8, 68, 80, 21, 16}}},
      {{{Mill, 8, 26, 58, 24, 18}, {Chimney, 75, 44, 9, 9, 42}, {Tank, 7, 68, 20, 20, 17}, {Chimney, 31, 78, 9, 9, 42}, {Block, 46, 70, 42, 19, 20}}},
      {{{Tank, 8, 23, 20, 20, 19}, {Chimney, 36, 42, 8, 8, 39}, {Chimney, 55, 42, 8, 8, 39}, {Chimney, 74, 42, 8, 8, 39}, {Hall, 7, 62, 26, 27, 15}, {Mill, 38, 63, 51, 26, 18}}}}},
}};
constexpr auto kIndustrialSymbol = std::to_array<QPointF>({{-11, 10}, {-11, -11}, {-6, -11}, {-6, 0}, {2.5, -5}, {2.5, 0}, {11, -5}, {11, 10}});
// clang-format on

/// Rust, brick, cream and clean white, from the poorest to the richest.
Finish factoryFinish(Canvas& canvas, int wealth) {
    static constexpr std::array<QRgb, kWealthClasses> kWalls{0xa39486, 0xc0805f, 0xe6d9bd, kWhite};
    static constexpr std::array<QRgb, kWealthClasses> kRoofs{0xcf8e3e, 0xdf9a34, 0xeaa93c, 0xf2b845};
    return {kWalls[wealth], blended(kRoofs[wealth], 0xcf7f36, canvas.between(0, 0.4)),
            wealth >= 2 ? Windows::Bands : Windows::Small};
}

void drawGate(Canvas& canvas, const QRectF& wall) {
    const QRectF gate(wall.center().x() - 4.5, wall.bottom() - 6.5, 9, 6.5);
    canvas.top.rect(gate, QColor(kSlate));
    for (const double down : {1.5, 3.5})
        canvas.top.rect({gate.left(), gate.top() + down, gate.width(), 0.6}, faint(kWhite, 0.35));
}

void drawYard(Canvas& canvas, const QRectF& yard) {
    static constexpr std::array<QRgb, 5> kPaints{kBrick, kWorksAmber, kSteel, 0xa9825c, kCream};
    for (double y = yard.top() + 2; y + 5 <= yard.bottom(); y += 7.5)
        for (double x = yard.left(); x + 13 <= yard.right(); x += 15)
            if (canvas.below(6) != 0)
                drawContainer(canvas, {x, y, 13, 5}, canvas.oneOf(kPaints));
}

void drawIndustrial(Canvas& canvas, Building zone) {
    static constexpr std::array<QRgb, kWealthClasses> kYards{0xd0c6ac, 0xd8ccae, 0xe0d3b2, 0xe8ddbe};
    if (zone.level == 0) {
        drawVacantPlot(canvas, kWorksAmber, kIndustrialSymbol);
        return;
    }
    canvas.reseed(zone.level);
    const int wealth = zone.wealth;
    drawLot(canvas, 3, kYards[wealth], blended(kYards[wealth], kWorksAmber, 0.7));
    for (int stain = wealth; stain < 4; ++stain)
        canvas.floor.oval({canvas.between(18, 78), canvas.between(18, 78)}, canvas.between(6, 13), 5,
                          faint(kTimber, 0.1));
    Site site(canvas);
    site.build(
        kFactoryLayouts[std::min(zone.level, 4) - 1], zone.variant,
        [&](Piece::Kind kind, const QRectF& base, double height) {
            const Finish finish = factoryFinish(canvas, wealth);
            const Pitch gable = base.height() >= base.width() ? Pitch::FrontGabled : Pitch::SideGabled;
            switch (kind) {
            case Hall:
            case Mill:
                drawGate(canvas,
                         drawPitched(canvas, base, height, kind == Hall ? gable : Pitch::Sawtooth, finish));
                break;
            case Block: drawRoofGear(canvas, drawBlock(canvas, base, height, finish)); break;
            case Tank:
                drawTank(canvas, base.center(), base.width() / 2, height, wealth == 0 ? 0xb9a590 : 0xdfe1de);
                break;
            case Chimney:
                drawChimney(canvas, base.center(), base.width() / 2, height, wealth < 2 ? 0xad6a55 : 0xe4e2da,
                            wealth < 2 ? 0x5c4a48 : kRed);
                break;
            case Yard: drawYard(canvas, base); break;
            default: drawCarPark(canvas, base);
            }
        });
    site.plantTrees(wealth);
}

} // namespace

const BuildingArt kIndustrialArt{"factories",
                                 {drawIndustrial, buildingBounds(3), toneOnceBuilt<kWorksAmber>},
                                 0xe3a032,
                                 6,
                                 BuildingArt::Scenery::Smoke};

} // namespace holm::render
