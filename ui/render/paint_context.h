#pragma once

#include "ui/render/atlas.h"
#include "ui/render/map_renderer.h"

namespace holm::render {

/// What is needed to paint one frame.
struct PaintContext {
    QPainter& painter;
    const Camera& camera;
    const Scene& scene;
    const Map& map;
    Atlases& atlases;

    /// The cells of the map that are in view, or within `margin` of it.
    CellRect seen(int margin = 0) const {
        return camera.visibleCells().grown(margin).intersected(map.bounds());
    }
    /// `place` is in cells, with fractions.
    QPoint pixelOf(QPointF place) const { return camera.origin + (place * camera.cellSize).toPoint(); }
    QPoint pixelOf(CellPos corner) const { return pixelOf(QPointF(corner.x, corner.y)); }
    void draw(QPointF place, const Sprite& sprite) const { sprite.draw(painter, pixelOf(place)); }
    int onScreen(double logicalPixels) const { return std::max(1, qRound(logicalPixels * scene.pixelRatio)); }

    /// Clear where the city has no such overlay.
    OverlayField field(const Overlay* overlay, CellRect area) const {
        area = overlay == nullptr ? CellRect{} : area.intersected(scene.city->map.bounds());
        return area.isEmpty() ? OverlayField{} : overlay->field(*scene.city, area);
    }
    OverlayField field(Overlay::Style style, CellRect area) const {
        return field(scene.city == nullptr ? nullptr : scene.city->rules().findOverlay(style), area);
    }
};

// The layers, from the lowest. The first two need a whole number of pixels to a cell.

/// Cars and trains. See traffic.cpp.
void paintTraffic(const PaintContext& context);
/// Smoke, flames, ships and aircraft, and small buildings without power. See scenery.cpp.
void paintScenery(const PaintContext& context);
/// See marks.cpp.
void paintPower(const PaintContext& context, const Overlay& overlay);
void paintMarks(const PaintContext& context);

} // namespace holm::render
