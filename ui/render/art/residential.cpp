#include "ui/render/art/buildings.h"
#include "ui/render/art/props.h"
#include "ui/render/art/site.h"

namespace holm::render {
namespace {

/// A level is a number of houses up to this, and then flats in steps of this.
constexpr int kMostHouses = 8, kFlatsStep = 8;

using enum Piece::Kind;

constexpr QRgb kPath = 0xe6dfc6;

// clang-format off
constexpr std::array<Layouts, 4> kFlats{{
    {{{{{Terrace, 8, 18, 80, 16, 12}, {Court, 34, 42, 28, 13}, {Terrace, 8, 73, 80, 15, 12}}},
      {{{Terrace, 8, 19, 35, 18, 12}, {Terrace, 53, 19, 35, 18, 12}, {Court, 14, 43, 26, 12}, {Terrace, 8, 71, 35, 17, 12}, {Terrace, 53, 71, 35, 17, 12}}},
      {{{Terrace, 8, 18, 80, 17, 12}, {Terrace, 8, 52, 20, 36, 12}, {Court, 36, 52, 24, 14}, {Terrace, 68, 52, 20, 36, 12}}}}},
    {{{{{Block, 8, 25, 80, 17, 19}, {Court, 44, 50, 30, 13}, {Block, 8, 66, 27, 22, 19}}},
      {{{Block, 8, 25, 46, 19, 19}, {Block, 63, 25, 25, 22, 19}, {Court, 67, 66, 20, 16}, {Block, 8, 70, 52, 18, 19}}},
      {{{Block, 8, 25, 32, 26, 19}, {Court, 54, 14, 28, 14}, {Block, 48, 56, 40, 32, 19}}}}},
    {{{{{Block, 8, 37, 35, 22, 31}, {Court, 12, 72, 28, 13}, {Block, 52, 64, 36, 24, 31}}},
      {{{Block, 9, 37, 78, 20, 31}, {Court, 56, 70, 28, 13}, {Block, 9, 75, 38, 13, 12}}},
      {{{Block, 47, 37, 41, 20, 31}, {Court, 52, 72, 30, 13}, {Block, 8, 63, 31, 25, 31}}}}},
    {{{{{Block, 8, 54, 35, 22, 49}, {Block, 52, 66, 35, 22, 49}}},
      {{{Block, 7, 48, 30, 20, 43}, {Court, 10, 76, 24, 12}, {Block, 43, 62, 44, 26, 55}}},
      {{{Block, 8, 61, 52, 27, 55}, {Block, 65, 66, 23, 22, 37}}}}},
}};
constexpr auto kResidentialSymbol = std::to_array<QPointF>({{0, -11}, {12, 0}, {8.5, 0}, {8.5, 10}, {2.5, 10}, {2.5, 3}, {-2.5, 3}, {-2.5, 10}, {-8.5, 10}, {-8.5, 0}, {-12, 0}});
// clang-format on

/// Grey concrete, brick, cream and white, from the poorest to the richest.
Finish homeFinish(Canvas& canvas, int wealth) {
    static constexpr std::array<std::array<QRgb, 2>, kWealthClasses> kWalls{
        {{0xbbbab6, 0xd0c6ae}, {0xcc8270, 0xe6b986}, {0xfdf4dc, 0xf9d9ac}, {kWhite, 0xf1f3ee}}};
    static constexpr std::array<std::array<QRgb, 2>, kWealthClasses> kRoofs{
        {{0x6f9484, 0x628878}, {0x3f8a6e, 0x52987a}, {kHomeGreen, 0x45a682}, {0x1f8f80, 0x33ab90}}};
    const auto between = [&](const auto& ends) { return blended(ends[0], ends[1], canvas.between(0, 1)); };
    return {between(kWalls[wealth]), between(kRoofs[wealth]),
            wealth >= 2 ? Windows::Balconies : Windows::Small};
}

void drawHouse(Canvas& canvas, Site& site, QPointF plot, int wealth) {
    Finish finish = homeFinish(canvas, wealth);
    finish.windows = Windows::Small;
    const bool facesFront = canvas.below(3) == 0;
    const double width = (facesFront ? 14 : 17) + 1.4 * wealth + canvas.between(0, 2);
    const double depth = 11.5 + 0.5 * wealth;
    const QRectF base(plot.x() + canvas.between(3, 27 - width), plot.y() + 11.5 + canvas.between(0, 1.5),
                      width, depth);
    const Pitch pitch = facesFront ? Pitch::FrontGabled : wealth >= 2 ? Pitch::Hipped : Pitch::SideGabled;
    const QRectF wall = drawPitched(canvas, site.take(base, 7), 6.5, pitch, finish);
    const QRectF door(wall.center().x() - 1.3, wall.top() + 1.8, 2.6, 4.6);
    canvas.top.rect(inset(door, -0.5), shaded(finish.wall, 0.04));
    canvas.top.rect(door, QColor(wealth == 3 ? kRed : kTimber));
    canvas.floor.rect({door.left() - 0.2, wall.bottom(), 3, plot.y() + 29.5 - wall.bottom()}, QColor(kPath));
    if (wealth > 0) {
        const QRectF stack(base.left() + 0.68 * width, base.top() - 5, 2.2, 3.6);
        canvas.top.rect(stack, shaded(kBrick, 0.15));
        canvas.top.rect(stack.adjusted(0, 0, 0, -2.4), QColor(kCream));
    }
    if (wealth >= 2)
        drawFlowers(canvas, {wall.left(), wall.bottom() + 1.5, width / 3, 1.5}, 3);
}

/// What the neighbours share: a drying yard, a playground, a garden or a pool.
void drawCommon(Canvas& canvas, const QRectF& area, int wealth) {
    if (wealth == 3) {
        drawPool(canvas, area);
    } else if (wealth == 2) {
        canvas.floor.rounded(area, 6, QColor(kPath));
        canvas.floor.rounded(inset(area, 2.5), 4, shaded(kLawn, 0.15));
        drawFlowers(canvas, inset(area, 4), 12);
    } else if (wealth == 1) {
        canvas.floor.rect(area, QColor(0xd8a487));
        canvas.floor.outline(inset(area, 1.5), 0.7, kWhite);
        canvas.floor.rect({area.center().x() - 0.35, area.top() + 1.5, 0.7, area.height() - 3},
                          QColor(kWhite));
    } else {
        canvas.floor.rounded(area, 4, QColor(0xbcae8a));
        canvas.floor.rect({area.left() + 2, area.center().y() - 2, area.width() - 4, 0.6}, QColor(kSlate));
        for (double x = area.left() + 4; x < area.right() - 5; x += 4.5)
            canvas.floor.rect({x, area.center().y() - 1.6, 3, 3.5}, lit(canvas.oneOf(kCarPaints), 0.3));
    }
}

void drawHouses(Canvas& canvas, Site& site, Building zone) {
    // Each variant fills its plots in an order of its own, so a house stays where it was built.
    std::array<int, 9> rank{0, 1, 2, 3, 8, 4, 5, 6, 7};
    Random order = Random::seeded(zone.variant);
    for (int i = 8; i > 0; --i)
        if (const int other = order.below(i + 1); i != 4 && other != 4)
            std::swap(rank[i], rank[other]);
    if (zone.level >= 3)
        drawCommon(canvas, site.take({37, 42, 22, 13}), zone.wealth);
    for (int plot = 0; plot < 9; ++plot) {
        const int row = plot / 3;
        const QPointF corner(3 + 30 * (plot % 3), 2.5 + 30 * row);
        if (rank[plot] >= zone.level)
            continue;
        canvas.reseed(plot + 1);
        canvas.floor.rect({corner + QPointF(0.8, 1), QSizeF(28.4, 28.5)},
                          faint(kWhite, canvas.between(0.04, 0.2)));
        drawHouse(canvas, site, corner, zone.wealth);
    }
}

/// A water tank, plain gear, solar panels or a penthouse with its pool.
void drawRoofTop(Canvas& canvas, const QRectF& roof, const Finish& finish, int wealth) {
    Layer& top = canvas.top;
    const QRectF east = roof.adjusted(roof.width() * 0.64, 5, -4, -5);
    if (roof.width() <= 30 || (wealth < 3 && canvas.below(3) == 0)) {
        drawRoofGear(canvas, roof);
        return;
    }
    drawStorey(canvas, roof.adjusted(4, 8, -roof.width() * (wealth == 3 ? 0.45 : 0.6), -4), 4,
               {finish.wall, lit(finish.roof, 0.2), wealth == 3 ? Windows::Bands : Windows::None});
    if (wealth == 3) {
        top.rect(east, QColor(kWhite));
        top.rect(inset(east, 1), QColor(kPool));
    } else if (wealth == 2) {
        for (double y = east.top(); y + 3.5 <= east.bottom() + 1; y += top.snapped(5))
            top.rect({east.left() - 4, y, east.width() + 4, 3.5}, QColor(0x3d5f8f));
    } else {
        top.oval(east.center() + QPointF(2.5, 3), 4.5, 3, faint(kInk, 0.25));
        drawTank(canvas, east.center() + QPointF(0, 2), 3.4, 5, wealth == 0 ? kSteel : 0xb08a66);
    }
}

void drawFlats(Canvas& canvas, Site& site, Building zone) {
    const int wealth = zone.wealth;
    canvas.reseed(zone.level);
    const Layouts& layouts = kFlats[std::clamp(zone.level / kFlatsStep - 2, 0, 3)];
    site.build(layouts, zone.variant, [&](Piece::Kind kind, const QRectF& base, double height) {
        if (kind == Court) {
            drawCommon(canvas, base, wealth);
            return;
        }
        canvas.floor.rect(base.adjusted(-2, 0, 2, 3.5), QColor(kPath));
        canvas.floor.rect({base.center().x() - 2, base.bottom(), 4, std::min(94.5 - base.bottom(), 9.0)},
                          QColor(kPath));
        const Finish finish = homeFinish(canvas, wealth);
        if (kind == Terrace || (height < 20 && base.height() < 24 && canvas.below(2) == 0))
            drawPitched(canvas, base, height,
                        wealth >= 2 || base.height() > 16 ? Pitch::Hipped : Pitch::SideGabled, finish);
        else
            drawRoofTop(canvas, drawBlock(canvas, base, height, finish), finish, wealth);
        if (height > 20 && base.width() > 30 && canvas.below(3) != 0) {
            const double width = canvas.top.snapped(6);
            const QRectF stairs(base.center().x() - width / 2, base.bottom() - height, width, height);
            canvas.top.rect(stairs.adjusted(-1.5, 0, 1.5, 0), lit(finish.wall, 0.35));
            canvas.top.rect(stairs.adjusted(1, 2, -1, 0), blended(finish.roof, kGlass, 0.35));
        }
        canvas.top.rect({base.center().x() - 2, base.bottom() - 4.5, 4, 4.5}, shaded(kGlass, 0.4));
        canvas.top.rect({base.center().x() - 3.5, base.bottom() - 5.5, 7, 1.6}, finish.roof);
    });
}

void drawResidential(Canvas& canvas, Building zone) {
    static constexpr std::array<QRgb, kWealthClasses> kLawns{0xbcc994, 0xb0d08c, kLawn, 0x98cf86};
    if (zone.level == 0) {
        drawVacantPlot(canvas, kHomeGreen, kResidentialSymbol);
        return;
    }
    drawLot(canvas, 3, kLawns[zone.wealth], blended(kLawns[zone.wealth], kHomeGreen, 0.55));
    Site site(canvas);
    if (zone.level <= kMostHouses)
        drawHouses(canvas, site, zone);
    else
        drawFlats(canvas, site, zone);
    site.plantTrees(3 + 2 * zone.wealth);
}

} // namespace

const BuildingArt kResidentialArt{
    "homes", {drawResidential, buildingBounds(3), toneOnceBuilt<kHomeGreen>}, 0x2f9e78, 6};

} // namespace holm::render
