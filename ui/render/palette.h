#pragma once

#include "core/map/cell.h"
#include "core/model/overlay.h"

#include <QColor>

namespace holm::render {

/// The one colour that stands for a thing: in the far view, in gauges and in charts.
QColor colourOf(Ground ground);
QColor colourOf(Cover cover);
/// The opaque colour of a shade of an overlay, for legends.
QColor colourOf(Overlay overlay, std::uint8_t shade);

} // namespace holm::render
