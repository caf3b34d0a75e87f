#pragma once

#include "core/base/shared.h"
#include "core/map/building_kind.h"
#include "core/map/grid.h"

#include <vector>

namespace holm {

inline constexpr int kLargestMapSide = 2048;

/// The cells of a city. Copies share the chunks that they have in common, so a copy is cheap,
/// and so is asking where two copies differ. That is how previews are made and views kept fresh.
class Map {
public:
    static constexpr int kChunkSide = 16;

    Map() = default;
    explicit Map(MapSize size, Ground ground = Ground::Grass);
    explicit Map(const Grid<Ground>& terrain);
    explicit Map(const Grid<Cell>& cells);

    /// The table that its buildings' covers are rows of. A city gives its map that of its rules.
    BuildingKinds kinds() const { return kinds_; }
    void setKinds(BuildingKinds kinds) { kinds_ = kinds; }
    const BuildingKind& kindOf(Cover building) const { return kinds_[rowOf(building)]; }
    /// An empty map for the same buildings.
    Map blank(MapSize size, Ground ground = Ground::Grass) const;

    MapSize size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    CellRect bounds() const { return {0, 0, size_.width, size_.height}; }
    bool contains(CellPos pos) const { return bounds().contains(pos); }

    Cell operator[](CellPos pos) const { return (*chunks_[chunkIndex(pos)])[cellIndex(pos)]; }
    /// Like [], but beyond the edge there is open water.
    Cell cellOrSea(CellPos pos) const { return contains(pos) ? (*this)[pos] : Cell{Ground::Water}; }
    void set(CellPos pos, Cell cell) { chunks_[chunkIndex(pos)].write()[cellIndex(pos)] = cell; }

    Grid<Cell> cells() const;

    /// Whether the cell at `pos` is part of the building anchored at `anchor`.
    bool belongsTo(CellPos pos, CellPos anchor) const {
        const Cell cell = cellOrSea(pos);
        return cell.isBuilding() && anchorOf(pos, cell) == anchor;
    }
    /// The mask of sides through which the cell's `network` joins the same network next door.
    int links(CellPos pos, Network network) const;

    /// Calls `visit(pos, mine, theirs)` for each cell in `area` that differs in `other`, a map of the same
    /// size.
    template <typename Visit>
    void forEachDifference(const Map& other, CellRect area, Visit visit) const {
        area = area.intersected(bounds());
        for (const CellPos chunk : chunksOf(area)) {
            const CellPos corner{chunk.x * kChunkSide, chunk.y * kChunkSide};
            const Shared<Chunk>& mine = chunks_[chunkIndex(corner)];
            const Shared<Chunk>& theirs = other.chunks_[chunkIndex(corner)];
            if (mine.isSharedWith(theirs))
                continue;
            for (std::uint32_t rows = differingRows(*mine, *theirs), row = 0; rows != 0; rows >>= 1, ++row) {
                if ((rows & 1) == 0)
                    continue;
                const CellRect line{corner.x, corner.y + static_cast<int>(row), kChunkSide, 1};
                for (const CellPos pos : line.intersected(area))
                    if (const int i = cellIndex(pos); (*mine)[i] != (*theirs)[i])
                        visit(pos, (*mine)[i], (*theirs)[i]);
            }
        }
    }

    /// The memory that this map holds and does not share with `other`.
    std::size_t bytesApartFrom(const Map& other) const;

    friend bool operator==(const Map& a, const Map& b);

private:
    using Chunk = std::array<Cell, kChunkSide * kChunkSide>;

    static CellRect chunksOf(CellRect area);
    static std::uint32_t differingRows(const Chunk& a, const Chunk& b);
    static int cellIndex(CellPos pos) {
        return (pos.y & (kChunkSide - 1)) * kChunkSide + (pos.x & (kChunkSide - 1));
    }
    int chunkIndex(CellPos pos) const { return (pos.y >> 4) * chunksAcross_ + (pos.x >> 4); }
    static_assert(kChunkSide == 1 << 4);

    BuildingKinds kinds_;
    MapSize size_;
    int chunksAcross_ = 0;
    std::vector<Shared<Chunk>> chunks_;
};

} // namespace holm
