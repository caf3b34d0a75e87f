#include "ui/land/land_maker.h"

#include "core/base/error.h"

#include <QPainter>

namespace holm::ui {

GrownLand LandMaker::make(const terrain::Settings& settings, QSize pictureSize,
                          const ProgressMonitor& monitor) {
    try {
        const terrain::Terrain terrain = terrain::generate(settings, monitor);
        if (terrain.values().empty() || monitor.isCancelled())
            return {};
        const Map map(terrain);
        return GrownLand{map, draw(map, pictureSize)};
    } catch (const Error& error) {
        return GrownLand{.failure = error.message()};
    }
}

QImage LandMaker::draw(const Map& map, QSize bounds) {
    const double fit = std::min(1.0 * bounds.width() / map.width(), 1.0 * bounds.height() / map.height());
    // So far away there is no tile art to keep.
    if (fit < 2)
        return render::renderThumbnail(map, bounds);
    const int cellSize = qCeil(fit);
    QImage picture(QSize(map.width(), map.height()) * cellSize, QImage::Format_RGB32);
    QPainter painter(&picture);
    renderer_.paint(painter, {static_cast<double>(cellSize), {}, picture.size()}, {.map = &map});
    return picture;
}

} // namespace holm::ui
