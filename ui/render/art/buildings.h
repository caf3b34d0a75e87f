#pragma once

// The pictures that a rule set's buildings can name. Each is a function and a row, in one of the files below.

#include "core/map/building_kind.h"
#include "ui/render/art/canvas.h"

namespace holm::render {

struct Building {
    /// Only a zone has a level and a wealth class. Level 0 is vacant.
    int level = 0, wealth = 0, variant = 0;
    /// Only a building of one cell goes dark without power.
    bool isDark = false;
    /// The level is left out, so that a zone keeps its details as it grows.
    int seed() const { return variant << 8 | (isDark ? 1 : wealth); }
};

template <QRgb Tone>
QRgb toneOnceBuilt(Building zone) {
    return zone.level > 0 ? Tone : 0;
}

struct BuildingArt {
    enum class Scenery : std::uint8_t { None, Smoke, Ships, Aircraft };

    const char* name = "";
    /// They must fill their lot with opaque pixels.
    SpriteSet<Building> sprites;
    /// The one colour that stands for it: in the far view and in gauges.
    QRgb colour = 0;
    /// Up to 6.
    int variants = 1;
    Scenery scenery = Scenery::None;
};

/// A shadow may reach one cell further south and east.
constexpr CellRect buildingBounds(int side) {
    return {0, 0, side + 1, side + 1};
}

/// Where planes touch down, from the airport's corner.
inline constexpr QPointF kRunwayMiddle{96, 166};

extern const BuildingArt kResidentialArt, kCommercialArt, kIndustrialArt;
extern const std::span<const BuildingArt> kCivicArt, kUtilityArt, kOneCellArt;

/// The row that the kind's `picture` names. An unknown name gets the hospital, so that something shows.
const BuildingArt& artOf(const BuildingKind& kind);

} // namespace holm::render
