#include "ui/render/looks.h"
#include "ui/render/palette.h"
#include "ui/render/stage.h"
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
void addWire(std::vector<QRect>& lines, const Stage& stage, CellPos pos, int width) {
    const QRect cell = stage.camera.rectOf(CellRect::square(pos));
    const int margin = (cell.width() - width) / 2;
    const QRect hub(cell.topLeft() + QPoint(margin, margin), QSize(width, width));
    const int links = wireLinks(stage.map, pos);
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

void paintSign(const Stage& stage, CellPos anchor, const Motif& sign) {
    const QRect lot = stage.camera.rectOf(footprintOf(anchor, stage.map[anchor]));
    const bool isOneCell = sideOf(stage.map[anchor].cover) == 1;
    const int side =
        std::min(qRound(stage.camera.cellSize * (isOneCell ? 0.36 : 1.4)),
                 stage.onScreen(std::clamp(stage.camera.cellSize / stage.scene.pixelRatio, 18.0, 36.0)));
    const QPoint corner = isOneCell ? lot.topLeft() + QPoint(lot.width() - side - 1, 1)
                                    : lot.topLeft() + QPoint(lot.width() - side, lot.height() - side) / 2;
    stage.atlases.at(std::max(side, 3)).draw(stage.painter, corner, sign);
}

} // namespace

void paintPower(const Stage& stage, const Overlay& overlay) {
    const CellRect area = stage.seen(kLargestBuildingSide);
    const OverlayField power = stage.field(&overlay, area);
    const double size = stage.camera.cellSize;
    if (size < kSmallestWithLines) {
        paintFilm(stage.painter, stage.camera, stage.map.bounds(), power, overlay);
        return;
    }
    const int width = std::clamp(qRound(size / 8), 1, stage.onScreen(4));
    const int casing = size >= 16 ? stage.onScreen(0.8) : 0;
    Lines lines;
    for (const CellPos pos : area) {
        const Cell cell = stage.map[pos];
        if (!cell.isAnchor() && !cell.has(Network::Wire))
            continue;
        const std::uint8_t shade = power.at(pos);
        if (shade == OverlayField::kClear)
            continue;
        std::vector<QRect>& own = shade == OverlayField::kLive ? lines.live : lines.dead;
        // The rings of buildings that touch lie side by side, as one conductor.
        if (cell.isAnchor())
            addRing(own, stage.camera.rectOf(footprintOf(pos, cell)), casing == 0 ? width : (width + 1) / 2);
        else
            addWire(own, stage, pos, width + (casing == 0 ? 1 : 0));
    }
    lines.paint(stage.painter, casing);
}

void paintMarks(const Stage& stage) {
    const City* city = stage.scene.city;
    if (city == nullptr || stage.camera.cellSize < kSmallestWithMarks)
        return;
    const CellRect area = stage.seen(3).intersected(city->map.bounds());
    if (area.isEmpty())
        return;
    for (const auto [anchor, trouble] : city->simulation().unserved(*city, area))
        if (stage.map.cellOrSea(anchor).isAnchor())
            paintSign(stage, anchor, trouble == Trouble::NoRoad ? kNoRoadSign : kNoPowerSign);
}

} // namespace holm::render
