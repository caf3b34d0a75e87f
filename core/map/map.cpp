#include "core/map/map.h"

#include <cstring>

namespace holm {

Map::Map(MapSize size, Ground ground) : size_(size), chunksAcross_(chunksOf(bounds()).width) {
    Shared<Chunk> blank;
    blank.write().fill(Cell{ground});
    chunks_.assign(chunksOf(bounds()).size().area(), blank);
}

Map::Map(const Grid<Ground>& terrain) : Map(terrain.size()) {
    for (const CellPos pos : bounds())
        set(pos, Cell{terrain[pos]});
}

Map::Map(const Grid<Cell>& cells) : Map(cells.size()) {
    for (const CellPos pos : bounds())
        set(pos, cells[pos]);
}

Map Map::blank(MapSize size, Ground ground) const {
    Map map(size, ground);
    map.kinds_ = kinds_;
    return map;
}

Grid<Cell> Map::cells() const {
    Grid<Cell> all(size_);
    for (const CellPos pos : bounds())
        all[pos] = (*this)[pos];
    return all;
}

int Map::links(CellPos pos, Network network) const {
    const int open = (*this)[pos].openSides(network);
    int linked = 0;
    for (int side = 0; side < 4; ++side)
        if ((cellOrSea(pos + kSides[side]).openSides(network) >> (side ^ 2) & 1) != 0)
            linked |= 1 << side;
    return linked & open;
}

std::size_t Map::bytesApartFrom(const Map& other) const {
    std::size_t bytes = chunks_.size() * sizeof(Shared<Chunk>);
    for (std::size_t i = 0; i < chunks_.size(); ++i)
        if (size_ != other.size_ || !chunks_[i].isSharedWith(other.chunks_[i]))
            bytes += sizeof(Chunk);
    return bytes;
}

bool operator==(const Map& a, const Map& b) {
    bool equal = a.size_ == b.size_;
    if (equal)
        a.forEachDifference(b, a.bounds(), [&](CellPos, Cell, Cell) { equal = false; });
    return equal;
}

CellRect Map::chunksOf(CellRect area) {
    if (area.isEmpty())
        return {};
    return CellRect::spanning({area.x / kChunkSide, area.y / kChunkSide},
                              {(area.right() - 1) / kChunkSide, (area.bottom() - 1) / kChunkSide});
}

std::uint32_t Map::differingRows(const Chunk& a, const Chunk& b) {
    std::uint32_t rows = 0;
    for (int row = 0; row < kChunkSide; ++row)
        if (std::memcmp(&a[row * kChunkSide], &b[row * kChunkSide], kChunkSide * sizeof(Cell)) != 0)
            rows |= 1U << row;
    return rows;
}

} // namespace holm
