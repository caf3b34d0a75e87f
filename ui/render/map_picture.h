#pragma once

#include "ui/render/map_renderer.h"
#include "ui/render/page.h"

class QElapsedTimer;

namespace holm::render {

class Atlas;

/// The part of the map's picture that is in view, kept in pages and mended where the map has changed.
class MapPicture {
public:
    struct Manner {
        /// Null for the far view.
        Atlas* atlas = nullptr;
        /// Pale and grey, to be dyed.
        bool isMuted = false;
        /// After a zoom or a quick pan, pages may stay rough for some frames.
        bool mayFinishLater = false;
    };

    void paint(QPainter& painter, const Camera& camera, const Map& map, const Manner& manner);
    bool isFinished() const;

private:
    struct KeptPage : Page {
        std::vector<QRect> stale;
        int staleArea = 0;
        bool isRough = false;

        void spoil(const QRect& area);
    };

    int pageSide() const;
    void keepOnly(CellRect wanted);
    void spoilChanges(const Map& map, bool isNear);
    void spoil(CellRect cells);
    void mend(KeptPage& page, Atlas* atlas) const;
    /// Fills a page quickly: from the picture before the zoom, and with coarse colours where that has none.
    void sketch(KeptPage& page, const MapPicture& earlier) const;
    void finishSome(const Manner& manner, QPoint middle, const QElapsedTimer& spent);

    Map drawn_;
    double cellSize_ = 0;
    bool isMuted_ = false;
    /// The columns and rows of the pages that are kept.
    CellRect kept_;
    Grid<KeptPage> pages_;
};

} // namespace holm::render
