#pragma once

#include "core/model/city.h"

#include <QImage>
#include <QPoint>
#include <QRect>

class QPainter;

namespace holm::render {

/// Which part of the map is seen. All in whole device pixels, which is what keeps seams away.
struct Camera {
    /// The side of a cell: one of kZoomSteps. Below 1, a pixel stands for several cells.
    double cellSize = 16;
    /// Where the map's top-left corner is in the picture.
    QPoint origin;
    QSize size;

    QRect rectOf(CellRect cells) const;
    /// May lie beyond the map.
    CellPos cellAt(QPoint pixel) const;
    CellRect visibleCells() const;
};

inline constexpr std::array kZoomSteps{0.25, 0.375, 0.5,  0.75, 1.0,  1.5,  2.0,  3.0,  4.0,
                                       5.0,  6.0,   7.0,  8.0,  10.0, 12.0, 14.0, 16.0, 20.0,
                                       24.0, 28.0,  32.0, 40.0, 48.0, 64.0, 80.0, 96.0, 128.0};

struct Scene {
    const City* city = nullptr;
    /// Drawn in place of the city's map, if set: a draft's map, to preview an edit.
    const Map* map = nullptr;
    /// The keys of the overlays that are on. Those that the city's rules lack are passed over.
    QStringList overlays;
    /// Marks on buildings without power or a road.
    bool showsMarks = true;
    /// The clock of scenery and flames, in seconds. It stands still while the city does.
    double time = 0;
    /// An earthquake does not shake a paused picture, which must lie on the grid that the player builds on.
    bool isPaused = false;
    /// The device pixel ratio, for lines and marks that keep their size on screen.
    double pixelRatio = 1;
    /// For a live view. After a zoom or a pan, part of the picture may be a placeholder, which keeps each
    /// frame short; paint again until MapRenderer::isFinished().
    bool mayFinishLater = false;
};

/// Of the overlays with these keys, the one that tints the map, or the one for power. Null if none.
const Overlay* tintAmong(const QStringList& keys, const RuleSet& rules);
const Overlay* powerAmong(const QStringList& keys, const RuleSet& rules);

/// Draws cities. It keeps what it drew, and finds by itself which cells have changed since.
class MapRenderer {
public:
    MapRenderer();
    ~MapRenderer();

    /// Fills the camera's whole picture. The painter's units must be device pixels.
    void paint(QPainter& painter, const Camera& camera, const Scene& scene);
    /// Tints with any field, such as a station's reach, in the colours of `overlay`.
    void paintField(QPainter& painter, const Camera& camera, const OverlayField& field,
                    const Overlay& overlay);

    /// Whether the last picture had no placeholders.
    bool isFinished() const;
    /// The memory held by tile pictures, which is bounded. Pages take about that of the view, on top.
    std::size_t atlasBytes() const;

private:
    struct Caches;
    std::unique_ptr<Caches> caches_;
};

/// The whole map with `cellSize` pixels to a cell. Throws Error if the picture would be too large.
QImage renderCity(const Scene& scene, int cellSize);
/// A picture of the whole map that fits in `bounds`, for previews and thumbnails. Safe on any thread.
QImage renderThumbnail(const Map& map, QSize bounds);

} // namespace holm::render
