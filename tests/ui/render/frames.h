#pragma once

// Maps, and the pictures that the renderer makes of them.

#include "ui/render/map_renderer.h"

#include <QPainter>

#include <functional>

namespace holm::test {

using render::Camera;
using render::MapRenderer;
using render::Scene;

inline QImage frameOf(MapRenderer& renderer, const Camera& camera, const Scene& scene) {
    QImage image(camera.size, QImage::Format_RGB32);
    image.fill(Qt::magenta);
    QPainter painter(&image);
    renderer.paint(painter, camera, scene);
    painter.end();
    return image;
}

inline QImage frameOf(const Camera& camera, const Scene& scene) {
    MapRenderer renderer;
    return frameOf(renderer, camera, scene);
}

inline Camera wholeOf(const Map& map, double cellSize) {
    return {cellSize, {}, Camera{cellSize}.rectOf(map.bounds()).size()};
}

inline void put(Map& map, CellPos corner, Cover cover, int level = 0, int wealth = 0) {
    for (const CellPos part : CellRect::square({}, sideOf(cover))) {
        const Cell cell = Cell::building(Ground::Grass, cover, part);
        map.set(corner + part, cell.isAnchor() ? cell.grownTo(level, wealth) : cell);
    }
}

inline void fill(Map& map, CellRect area, Cell cell) {
    for (const CellPos pos : area)
        map.set(pos, cell);
}

/// How many pixels differ and, as they are in `image`, pass the test.
inline int changedPixels(
    const QImage& image, const QImage& before,
    const std::function<bool(QPoint, QColor)>& counts = [](QPoint, QColor) { return true; }) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count +=
                image.pixel(x, y) != before.pixel(x, y) && counts({x, y}, image.pixelColor(x, y)) ? 1 : 0;
    return count;
}

} // namespace holm::test
