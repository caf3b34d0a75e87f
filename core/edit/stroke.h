#pragma once

#include "core/edit/district.h"
#include "core/edit/shape.h"

namespace holm {

/// A tool between two cells: what a drag or a tool's script line asks for.
struct Stroke {
    const Tool* tool = nullptr;
    CellPos from;
    CellPos to;
    /// A drag lays lots out from its first cell, joins a single building to power across the street, takes
    /// wire through buildings and rail over road. Otherwise lots fill the rectangle, and nothing is added.
    bool isDrag = false;
    /// Of zones: with streets and wires, moved a little to share the streets that are near.
    bool hasStreets = false;
    /// Of a network: the leg of its L that comes first.
    Axis firstLeg = Axis::EastWest;
    /// Of a ground.
    bool isEllipse = false;
    std::optional<std::uint64_t> scatterSeed;

    CellRect area() const { return CellRect::spanning(from, to); }
};

/// Whether a drag builds one of these, where it ends, and not a whole district.
bool isBuiltSingly(const Tool& tool);
/// The lots of a drag with a tool that builds on lots.
District districtOf(const Stroke& stroke, const Map& map);
/// The cells of a stroke with any other tool.
Shape shapeOf(const Stroke& stroke);

void useTool(Draft& draft, const Stroke& stroke);
/// Paints the part of `shape` that is on the map; with a seed, only some of it.
void paintShape(Draft& draft, Ground ground, const Shape& shape, std::optional<std::uint64_t> scatterSeed);

} // namespace holm
