#include "ui/map/map_canvas.h"

#include <QPainter>

namespace holm::ui {
namespace {

/// More runs than this would hide the map behind their outlines, and take more than a frame.
constexpr std::size_t kMostOutlinedRuns = 3000;
constexpr QColor kShadow{24, 36, 44};

} // namespace

void MapCanvas::fill(const Shape& shape, QColor colour, int alpha) const {
    colour.setAlpha(alpha);
    const Shape seen = shape.clipped(camera.visibleCells());
    for (const CellRect run : seen.runs())
        painter.fillRect(camera.rectOf(run), colour);
}

void MapCanvas::outline(const Shape& shape, QColor colour) const {
    const Shape seen = shape.clipped(camera.visibleCells().grown(2));
    if (seen.runs().size() > kMostOutlinedRuns)
        return;
    const int width = qRound((camera.cellSize >= 8 * pixelRatio ? 2 : 1) * pixelRatio);
    const auto cornerOf = [&](CellPos pos) {
        return camera.rectOf(CellRect::square(pos)).topLeft() - QPoint(width / 2, width / 2);
    };
    std::vector<QRect> lines;
    for (const Shape::Edge edge : seen.edges())
        lines.emplace_back(cornerOf(edge.from), cornerOf(edge.to) + QPoint(width - 1, width - 1));
    for (const QRect& line : lines)
        painter.fillRect(line.adjusted(-1, -1, 1, 1), kShadow);
    for (const QRect& line : lines)
        painter.fillRect(line, colour);
}

} // namespace holm::ui
