#pragma once

#include "core/terrain/generator.h"
#include "ui/render/map_renderer.h"

namespace holm::ui {

/// A generated map with its picture, or why there is none.
struct GrownLand {
    Map map;
    QImage picture;
    QString failure;
};

/// Generates and draws maps, one at a time. It keeps its tile art from one to the next: drawing that
/// afresh would take ten times as long as generating a small map.
class LandMaker {
public:
    /// Settings that no map fits give a failure, and a cancel gives an empty result.
    GrownLand make(const terrain::Settings& settings, QSize pictureSize, const ProgressMonitor& monitor);

private:
    QImage draw(const Map& map, QSize bounds);

    render::MapRenderer renderer_;
};

} // namespace holm::ui
