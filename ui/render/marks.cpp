#include "ui/render/cell_sprites.h"
#include "ui/render/paint_context.h"
#include "ui/render/palette.h"
#include "ui/render/tint.h"

namespace holm::render {
namespace {

constexpr int kSmallestWithLines = 8;
constexpr int kSmallestWithMarks = 4;

/// Lines of power are gathered, so that all their dark casings can lie under all their bright cores.
struct Lines {
    std::vector<QRect> live;
    std::vector<QRect> dead;

    void paint(QPainter& painter, int casing) const {
        const auto fill = [&](const std::vector<QRect>& lines, int margin, const QColor& colour) {
            for (const QRect& line : lines)
                painter.fillRect(line.adjusted(-margin, -margin, margin, margin), colour);
        };
        fill(live, casing, 0x6b5212);
        fill(dead, casing, kWhite);
        fill(live, 0, kLiveColour);
        fill(dead, 0, kDeadColour);
    }
};

/// A wire's line runs through the middle of its cell.
void addWire(std::vector<QRect>& lines, const PaintContext& context, CellPos pos, int width) {
    const QRect cell = context.camera.rectOf(CellRect::square(pos));
    const int margin = (cell.width() - width) / 2;
    const QRect hub(cell.topLeft() + QPoint(margin, margin), QSize(width, width));
    const int links = linksOf(context.map, pos, Network::Wire);
    const auto reach = [&](int side) { return (links >> side & 1) * (margin + 1); };
    if ((links & (kNorth | kSouth)) != 0)
        lines.push_back(hub.adjusted(0, -reach(0), 0, reach(2)));
    if ((links & (kEast | kWest)) != 0 || links == 0)
        lines.push_back(hub.adjusted(-reach(3), 0, reach(1), 0));
}

void addRing(std::vector<QRect>& lines, const QRect& ring, int width) {
    lines.insert(lines.end(), {{ring.left(), ring.top(), ring.width(), width},
                               {ring.left(), ring.bottom() + 1 - width, ring.width(), width},
                               {ring.left(), ring.top(), width, ring.height()},
                               {ring.right() + 1 - width, ring.top(), width, ring.height()}});
}

void paintSign(const PaintContext& context, CellPos anchor, const SpriteSet<>& sign) {
    const QRect lot = context.camera.rectOf(footprintOf(anchor, context.map[anchor]));
    const bool isOneCell = sideOf(context.map[anchor].cover) == 1;
    const int side = std::min(
        qRound(context.camera.cellSize * (isOneCell ? 0.36 : 1.4)),
        context.onScreen(std::clamp(context.camera.cellSize / context.scene.pixelRatio, 18.0, 36.0)));
    const QPoint corner = isOneCell ? lot.topLeft() + QPoint(lot.width() - side - 1, 1)
                                    : lot.topLeft() + QPoint(lot.width() - side, lot.height() - side) / 2;
    context.atlases.at(std::max(side, 3)).sprite(sign).draw(context.painter, corner);
}

} // namespace

void paintPower(const PaintContext& context, const Overlay& overlay) {
    const CellRect area = context.seen(kLargestBuildingSide);
    const OverlayField power = context.field(&overlay, area);
    const double size = context.camera.cellSize;
    if (size < kSmallestWithLines) {
        paintTranslucent(context.painter, context.camera, context.map.bounds(), power, overlay);
        return;
    }
    const int width = std::clamp(qRound(size / 8), 1, context.onScreen(4));
    const int casing = size >= 16 ? context.onScreen(0.8) : 0;
    Lines lines;
    for (const CellPos pos : area) {
        const Cell cell = context.map[pos];
        if (!cell.isAnchor() && !cell.has(Network::Wire))
            continue;
        const std::uint8_t shade = power.at(pos);
        if (shade == OverlayField::kClear)
            continue;
        std::vector<QRect>& own = shade == OverlayField::kLive ? lines.live : lines.dead;
        // The rings of buildings that touch lie side by side, as one conductor.
        if (cell.isAnchor())
            addRing(own, context.camera.rectOf(footprintOf(pos, cell)),
                    casing == 0 ? width : (width + 1) / 2);
        else
            addWire(own, context, pos, width + (casing == 0 ? 1 : 0));
    }
    lines.paint(context.painter, casing);
}

void paintMarks(const PaintContext& context) {
    const City* city = context.scene.city;
    if (city == nullptr || context.camera.cellSize < kSmallestWithMarks)
        return;
    const CellRect area = context.seen(3).intersected(city->map.bounds());
    if (area.isEmpty())
        return;
    for (const auto [anchor, trouble] : city->simulation().unserved(*city, area))
        if (context.map.cellOrSea(anchor).isAnchor())
            paintSign(context, anchor, trouble == Trouble::NoRoad ? kNoRoadSign : kNoPowerSign);
}

} // namespace holm::render
