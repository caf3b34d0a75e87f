#pragma once

#include "ui/render/map_renderer.h"
#include "ui/render/page.h"

namespace holm::render {

class Atlas;

/// The part of the map's picture that is in view, kept in pages and mended where the map has changed.
class MapPicture {
public:
    /// `atlas` is null for the far view. A `muted` picture is pale and grey, to lie under a tint.
    void paint(QPainter& painter, const Camera& camera, const Map& map, Atlas* atlas, bool muted);

private:
    struct KeptPage : Page {
        std::vector<QRect> stale;
        int staleArea = 0;

        void spoil(const QRect& area);
    };

    int pageSide() const;
    void keepOnly(CellRect wanted);
    void spoilChanges(const Map& map, bool isNear);
    void spoil(CellRect cells);
    void mend(KeptPage& page, Atlas* atlas) const;

    Map drawn_;
    double cellSize_ = 0;
    bool muted_ = false;
    /// The columns and rows of the pages that are kept.
    CellRect kept_;
    Grid<KeptPage> pages_;
};

} // namespace holm::render
