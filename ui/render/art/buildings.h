#pragma once

// The pictures that a rule set's buildings can name. Each is a function and a row, in one of the files below.

#include "core/map/building_kind.h"
#include "ui/render/art/canvas.h"

namespace holm::render {

struct BuildingArt {
    enum class Scenery : std::uint8_t { None, Smoke, Ships, Aircraft };

    const char* name = "";
    /// Its cells are opaque. Form and style, of a zone: the level and the wealth class. Style, of a
    /// building of one cell: 1 without power.
    Motif motif;
    /// The one colour that stands for it: in the far view and in gauges.
    QRgb colour = 0;
    /// Up to 6.
    int variants = 1;
    Scenery scenery = Scenery::None;
};

/// A shadow may reach one cell further south and east.
constexpr CellRect buildingFrame(int side) {
    return {0, 0, side + 1, side + 1};
}

/// Where planes touch down, from the airport's corner.
inline constexpr QPointF kRunwayMiddle{96, 166};

extern const BuildingArt kResidentialArt, kCommercialArt, kIndustrialArt;
extern const std::span<const BuildingArt> kCivicArt, kUtilityArt, kOneCellArt;

/// One of the same name, or else any.
const BuildingArt& artOf(const BuildingKind& kind);

} // namespace holm::render
