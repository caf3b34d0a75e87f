#pragma once

#include "core/map/geometry.h"

#include <QString>

namespace holm::terrain {

enum class Preset : std::uint8_t { Island, Archipelago, Continent, River, Flat, Sea };
inline constexpr std::array kPresets{Preset::Island, Preset::Archipelago, Preset::Continent,
                                     Preset::River,  Preset::Flat,        Preset::Sea};

inline constexpr int kSmallestSide = 16;
inline constexpr int kMostWater = 90;
inline constexpr int kMostForest = 90;
inline constexpr int kMostRock = 40;
inline constexpr int kLeastSpacing = 4;
inline constexpr int kMostSpacing = 32;
inline constexpr int kMostRivers = 10;

/// All that decides a map.
struct Settings {
    Preset preset = Preset::Island;
    MapSize size{120, 100};
    std::uint64_t seed = 0;
    /// In percent of the map, rivers and lakes included.
    int water = 52;
    /// In percent of the land.
    int forest = 28;
    int rock = 5;
    /// The cells between seeds, and so the size of the smallest woods and lakes.
    int spacing = 8;
    /// About how many rivers a 120 x 100 map has. A larger map has more.
    int rivers = 3;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// They can be met at every size.
Settings defaultSettings(Preset preset);

QString nameOf(Preset preset);
/// The untranslated name, as on the command line.
QString keyOf(Preset preset);

/// Whether the preset has sea all along the map's rim.
constexpr bool hasSeaRim(Preset preset) {
    return preset == Preset::Island || preset == Preset::Archipelago;
}
/// The side of the square without water or rock that every map but open sea has somewhere.
constexpr int townSide(MapSize size) {
    return std::min(20, std::min(size.width, size.height) / 5);
}
/// The smallest share of water that the preset allows at this size.
int leastWater(Preset preset, MapSize size);

/// Each throws Error, naming what is out of range.
void checkSize(MapSize size);
void check(const Settings& settings);

} // namespace holm::terrain
