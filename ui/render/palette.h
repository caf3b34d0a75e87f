#pragma once

#include "core/map/building_kind.h"
#include "core/model/overlay.h"

#include <QColor>

namespace holm::render {

/// The one colour that stands for a thing: in the far view, in gauges and in charts.
QColor colourOf(Ground ground);
/// Not for a building.
QColor colourOf(Cover cover);
QColor colourOf(const BuildingKind& kind);
inline constexpr QRgb kLiveColour = 0xffd83d, kDeadColour = 0xc2255c;

/// The opaque colour of a shade of an overlay, for legends.
QColor colourOf(const Overlay& overlay, std::uint8_t shade);

} // namespace holm::render
