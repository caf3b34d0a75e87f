#pragma once

#include "core/edit/shape.h"
#include "ui/render/map_renderer.h"

#include <QColor>

namespace holm::ui {

/// The colours of what is drawn over the map. They suit the map, so they do not follow the theme.
namespace ink {
inline constexpr QColor kPlain{255, 255, 255};
inline constexpr QColor kRefused{226, 24, 64};
inline constexpr QColor kRemoved{255, 140, 26};
inline constexpr QColor kInspected{255, 214, 64};
inline constexpr QColor kHighlight{64, 224, 255};
} // namespace ink

/// One frame of the map, for drawing on in cells. The painter's units are device pixels.
struct MapCanvas {
    QPainter& painter;
    render::Camera camera;
    double pixelRatio;
    render::MapRenderer& renderer;

    void fill(const Shape& shape, QColor colour, int alpha) const;
    /// With a dark edge, so that it shows on any ground.
    void outline(const Shape& shape, QColor colour) const;
};

/// Something that is drawn over the map.
class MapLayer {
public:
    virtual ~MapLayer() = default;
    virtual void paint(const MapCanvas& canvas) = 0;
};

} // namespace holm::ui
