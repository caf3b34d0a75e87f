#pragma once

#include "core/map/grid.h"

#include <QString>

#include <optional>

namespace holm {

/// Power is drawn as lines and marks, so it can be on beside any one of the others, which are tints.
enum class Overlay : std::uint8_t {
    Power,
    Balance,
    Population,
    LandValue,
    Crime,
    Pollution,
    Traffic,
    Police,
    Fire,
    Growth,
};
inline constexpr int kOverlayCount = 10;

QString nameOf(Overlay overlay);
/// The untranslated name, as on the command line.
QString keyOf(Overlay overlay);

/// What an overlay's colours mean.
struct OverlayLegend {
    /// Whether the middle shade is neutral and the two ends are opposites.
    bool diverging = false;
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

} // namespace holm
