#pragma once

#include "ui/render/map_renderer.h"

#include <QRectF>

namespace holm::ui {

/// Where the player is looking, kept within sensible limits. Pixels here are device pixels.
class Viewport {
public:
    /// The side of a cell at 100%, in logical pixels.
    static constexpr double kNormalCellSize = 16;

    render::Camera camera() const;
    /// In cells, with a fraction.
    QPointF centre() const { return centre_; }
    QRectF visibleArea() const;
    bool canZoom(int steps) const;

    void resize(QSize pixels, double pixelRatio);
    void setMapSize(MapSize size) { mapSize_ = size; }
    /// Takes the nearest zoom step.
    void set(double cellSize, QPointF centre);
    void pan(QPointF pixels);
    /// Keeps the place under `pixel` where it is.
    void zoom(int steps, QPointF pixel);
    /// Pans no further than it must to show the cell with a margin.
    void reveal(CellPos pos);
    void fit();
    void reset();
    /// Shows what is built, close enough to make it out; or the whole map if nothing is.
    void showCity(const Map& map);

private:
    double cellSize() const { return render::kZoomSteps[step_]; }
    int stepThatFits(MapSize cells) const;
    int clampedStep(int step) const;
    void moveTo(QPointF centre);

    QSize size_{1, 1};
    double pixelRatio_ = 1;
    MapSize mapSize_{1, 1};
    int step_ = 0;
    QPointF centre_;
};

} // namespace holm::ui
