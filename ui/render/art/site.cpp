#include "ui/render/art/site.h"

#include "ui/render/art/props.h"

namespace holm::render {

QRectF Site::take(const QRectF& base, double height) {
    taken_.push_back(base.adjusted(0, -height, 0, 0));
    return base;
}

void Site::plantTrees(int count) {
    std::vector<QRectF> crowns;
    for (int tries = count * 14; tries > 0 && std::ssize(crowns) < count; --tries) {
        const double radius = canvas_.between(4, 6.8);
        const QPointF at(canvas_.between(radius + 2, side_ - radius - 2),
                         canvas_.between(radius + 2, side_ - radius - 4));
        const QRectF crown = inset(QRectF(at, at), -radius);
        // A crown may overlap the foot of a wall, but its trunk may not stand on a roof.
        const QRectF room = crown.adjusted(1, 0.7 * radius, -1, 1.5);
        if (std::ranges::any_of(taken_, [&](const QRectF& taken) { return taken.intersects(room); }))
            continue;
        crowns.push_back(crown);
        taken_.push_back(inset(crown, 1));
    }
    std::ranges::sort(crowns, {}, &QRectF::bottom);
    for (const QRectF& crown : crowns)
        drawGardenTree(canvas_, crown.center(), crown.width() / 2);
}

void drawVacantPlot(Canvas& canvas, const QColor& colour, std::span<const QPointF> symbol) {
    const QRectF lot = drawLot(canvas, 3, blended(0xe9edd9, colour, 0.24), lit(colour, 0.2));
    for (const double at : {kCell, 2 * kCell}) {
        canvas.floor.rect({at - 0.5, lot.top(), 1, lot.height()}, faint(colour, 0.22));
        canvas.floor.rect({lot.left(), at - 0.5, lot.width(), 1}, faint(colour, 0.22));
    }
    canvas.floor.setOrigin(lot.center(), 0, 1.15);
    canvas.floor.polygon(symbol, lit(colour, 0.22));
    canvas.floor.resetOrigin();
}

} // namespace holm::render
