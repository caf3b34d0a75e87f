#pragma once

#include "ui/render/image.h"
#include "ui/render/map_renderer.h"

class QElapsedTimer;

namespace holm::render {

class Atlas;

/// The part of the map's picture that is in view, kept in pages and repainted where the map has changed.
class MapPicture {
public:
    struct Options {
        /// Null for the far view.
        Atlas* atlas = nullptr;
        /// Pale and grey, to be tinted.
        bool isMuted = false;
        /// After a zoom or a quick pan, pages may stay placeholders for some frames.
        bool mayFinishLater = false;
    };

    void paint(QPainter& painter, const Camera& camera, const Map& map, const Options& options);
    bool isFinished() const;

private:
    struct CachedPage : Page {
        std::vector<QRect> dirty;
        int dirtyArea = 0;
        bool isPlaceholder = false;

        void invalidate(const QRect& area);
    };

    int pageSide() const;
    void keepOnly(CellRect wanted);
    void invalidateChanges(const Map& map, bool isNear);
    void invalidate(CellRect cells);
    void repaint(CachedPage& page, Atlas* atlas) const;
    /// Fills a page quickly: from the picture before the zoom, and with coarse colours where that has none.
    void paintPlaceholder(CachedPage& page, const MapPicture& earlier) const;
    void replacePlaceholders(const Options& options, QPoint middle, const QElapsedTimer& spent);

    Map drawn_;
    double cellSize_ = 0;
    bool isMuted_ = false;
    /// The columns and rows of the pages that are kept.
    CellRect kept_;
    Grid<CachedPage> pages_;
};

} // namespace holm::render
