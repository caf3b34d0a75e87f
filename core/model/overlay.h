#pragma once

#include "core/base/text.h"
#include "core/map/grid.h"

#include <QString>

#include <optional>

namespace holm {

class City;

/// What an overlay's colours mean.
struct OverlayLegend {
    /// The ends of the scale; for Power, the dead and the live cells.
    QString low;
    QString high;
    /// One sentence on how to read it, with the city-wide figure where there is one.
    QString summary;
};

/// An overlay as data: one shade for each square block of cells.
struct OverlayField {
    static constexpr std::uint8_t kClear = 0;
    /// A tint runs from kLowest to kHighest.
    static constexpr std::uint8_t kLowest = 1, kMiddle = 128, kHighest = 255;
    /// The Power overlay has only these, and kClear where nothing conducts.
    static constexpr std::uint8_t kDead = 1, kLive = 2;

    int blockSide = 1;
    /// The top-left cell of the first block.
    CellPos origin;
    Grid<std::uint8_t> shades;

    /// A clear field of whole blocks that covers `area`.
    static OverlayField covering(CellRect area, int blockSide);
    /// The shade for a share of the scale, from 0 to 1.
    static std::uint8_t shadeOf(double share);

    CellPos cornerOf(CellPos block) const {
        return {origin.x + block.x * blockSide, origin.y + block.y * blockSide};
    }
    CellRect area() const {
        return {origin.x, origin.y, shades.width() * blockSide, shades.height() * blockSide};
    }
    std::uint8_t at(CellPos cell) const {
        return area().contains(cell)
                   ? shades[{(cell.x - origin.x) / blockSide, (cell.y - origin.y) / blockSide}]
                   : kClear;
    }
};

/// A row of a rule set's table of overlays.
struct Overlay {
    enum class Style : std::uint8_t {
        /// A tint on the land and its buildings.
        Land,
        /// A tint on the roads. Its shades also say how many cars to draw.
        Traffic,
        /// Lines and marks, so it can be on beside a tint.
        Power,
    };

    /// The ends of a tint's scale, as Oklab hues in degrees.
    struct Colours {
        double lowHue = 0;
        double highHue = 0;
        /// Without it, the middle shade is neutral and the two ends are opposites.
        std::optional<double> chroma;
    };

    /// As on the command line. Its icon is resources/icons/overlay-KEY.svg, or else a patch of its colours.
    const char* key = "";
    Text name;
    Colours colours;
    /// Over at least `area`, which lies within the map.
    OverlayField (*field)(const City&, CellRect area) = nullptr;
    OverlayLegend (*legend)(const City&) = nullptr;
    /// Only where the shade is not itself the value.
    QString (*text)(const City&, CellPos) = nullptr;
    Style style = Style::Land;

    /// Its value at a cell of the map, for the player; empty where it has none.
    QString textAt(const City& city, CellPos pos) const {
        return text != nullptr ? text(city, pos) : numberText(field(city, CellRect::square(pos)).at(pos));
    }
};

} // namespace holm
