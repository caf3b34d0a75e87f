#pragma once

#include "ui/map/map_canvas.h"
#include "ui/map/viewport.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace holm::ui {

class MapInput;
class SnapshotSource;
class ViewState;

/// A map of any source's city, with its own camera, the overlays of `view` and whatever layers are added.
/// MapInput reads the mouse and the keys.
/// Points are the widget's logical pixels, and cell sizes are device pixels.
class MapView : public QWidget {
    Q_OBJECT

public:
    MapView(const SnapshotSource& source, ViewState& view, QWidget* parent = nullptr);

    MapInput& input() { return *input_; }
    const Viewport& viewport() const { return viewport_; }
    /// The middle of a cell.
    QPoint pointOf(CellPos pos) const;
    /// May lie beyond the map.
    CellPos cellAt(QPointF point) const;

    /// `cellSize` is rounded to one of render::kZoomSteps.
    void setView(double cellSize, CellPos centre);
    void centreOn(QPointF cells);
    void pan(QPointF points);
    void zoom(int steps, QPointF point);
    /// Pans as little as will bring the cell into view.
    void reveal(CellPos pos);
    void fit();
    void resetZoom();

    /// The city, with the ghost and the queued buildings, as it is drawn.
    const Map& shownMap() const;
    /// A draft's map, to be drawn in place of the city's.
    void setGhostMap(std::optional<Map> map);
    /// Layers are drawn in the order in which they were added, and must live as long as the view paints.
    void addLayer(MapLayer* layer) { layers_.push_back(layer); }
    /// The clock of the scenery, in seconds.
    double sceneTime() const;

signals:
    /// Panned, zoomed or resized.
    void viewChanged();
    void resized();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What the view goes on showing when the widget is resized.
    enum class Framing : std::uint8_t { City, WholeMap, Free };

    void followCity();
    void composeMap();
    void runClock();
    void frame(Framing framing);
    QPointF pixelOf(QPointF point) const;

    const SnapshotSource& source_;
    ViewState& view_;
    MapInput* input_ = nullptr;
    render::MapRenderer renderer_;
    Viewport viewport_;
    Framing framing_ = Framing::City;
    MapSize mapSize_;
    double pixelRatio_ = 1;
    std::optional<Map> ghostMap_;
    std::optional<Map> composedMap_;
    Shape queued_;
    std::vector<MapLayer*> layers_;
    QTimer frames_{this};
    QElapsedTimer sinceStarted_;
    double timeAtStart_ = 0;
};

} // namespace holm::ui
