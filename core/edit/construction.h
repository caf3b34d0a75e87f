#pragma once

// What each tool does to a draft, and at what price. Whatever is blocked is skipped, with its reason.

#include "core/edit/draft.h"

namespace holm {

/// The usual price of a bulldozer.
inline constexpr Money kClearingPrice = 1;

/// Woods and marsh leave grass.
constexpr Ground clearedGround(Cell cell) {
    return cell.ground == Ground::Forest || cell.ground == Ground::Marsh ? Ground::Grass : cell.ground;
}

/// A reason for skipping.
QString offTheMap();

/// One building, park or fountain, with its top-left corner there. Returns whether it fitted.
bool placeBuilding(Draft& draft, const Tool& tool, CellPos topLeft);
/// A network along cells that follow each other through shared sides, with bridges and crossings.
void layNetwork(Draft& draft, Network network, std::span<const CellPos> path);
/// Takes away what is on the cell; a building goes whole. Returns whether the cell is now clear.
bool bulldoze(Draft& draft, CellPos pos);
/// Changes the ground, and bulldozes what stood on it.
void paintGround(Draft& draft, Ground ground, std::span<const CellPos> cells);

/// The sides through which the path enters and leaves its cell at `index`.
int sidesOfPath(std::span<const CellPos> path, std::size_t index);
/// The cells of an L from one end to the other, first along `first`.
std::vector<CellPos> elbowPath(CellPos from, CellPos to, Axis first = Axis::EastWest);
} // namespace holm
