#pragma once

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/map/cell.h"

#include <bit>
#include <span>
#include <string_view>

namespace holm {

/// The parts of the tool box, from the top.
enum class ToolGroup : std::uint8_t { Pointers, Zones, Networks, Buildings, Land, Hidden };

/// A row of a rule set's table of buildings.
struct BuildingKind {
    /// As in files and scripts.
    const char* key = "";
    Text name;
    int side = 1;
    /// The name of one of the pictures in ui/render/art.
    const char* picture = "";
    /// Of a zone, a bit for each level above 0 that it can have.
    std::uint64_t levels = 0;
    /// The key of the zone on whose lots it appears by itself. Such a building has no tool.
    const char* growsFrom = nullptr;

    Money price = 0;
    ToolGroup group = ToolGroup::Buildings;
    const char* shortcut = "";
    /// What it is for, in a sentence, and the figure for a %1 in that.
    Text purpose;
    int figure = 0;

    constexpr bool isZone() const { return levels != 0; }
    constexpr int topLevel() const { return static_cast<int>(std::bit_width(levels >> 1)); }
};

using BuildingKinds = std::span<const BuildingKind>;

/// The levels from `first` to `last`, for BuildingKind::levels.
constexpr std::uint64_t levelsFrom(int first, int last, int step = 1) {
    std::uint64_t levels = 0;
    for (int level = first; level <= last; level += step)
        levels |= std::uint64_t{1} << level;
    return levels;
}

/// None if there is no such row.
constexpr Cover coverOf(BuildingKinds kinds, std::string_view key) {
    for (int row = 0; row < std::ssize(kinds); ++row)
        if (kinds[row].key == key)
            return buildingCover(row, kinds[row].side);
    return Cover::None;
}

/// What the player builds in order to get this cover.
constexpr Cover builtAs(Cover cover, BuildingKinds kinds) {
    const char* const lot = isBuilding(cover) ? kinds[rowOf(cover)].growsFrom : nullptr;
    return lot != nullptr ? coverOf(kinds, lot) : cover;
}

} // namespace holm
