#pragma once

#include "ui/render/map_renderer.h"
#include "ui/toolkit/job.h"

#include <QWidget>

namespace holm::ui {

class MapView;
class SnapshotSource;
class Throttle;
class ViewState;

/// The whole map with its overlays, and a frame around the part that is in view.
/// Its picture is drawn on another thread, so it costs the map no frames.
class Minimap : public QWidget {
public:
    Minimap(const SnapshotSource& source, ViewState& view, MapView& map, JobBase::FailureHandler failed);

    QSize sizeHint() const override { return {240, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void redraw();
    /// Where the map lies in the widget.
    QRect area() const;
    QPointF cellsAt(QPointF point) const;

    const SnapshotSource& source_;
    ViewState& view_;
    MapView& map_;
    Throttle* throttle_;
    /// Used by one job at a time, and by nothing else.
    std::shared_ptr<render::MapRenderer> renderer_ = std::make_shared<render::MapRenderer>();
    QImage picture_;
    Job<QImage> pictures_;
    /// From the pointer to the middle of the frame, in cells, while it is dragged.
    QPointF grip_;
};

} // namespace holm::ui
