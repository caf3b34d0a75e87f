#include "ui/render/near_view.h"

#include "ui/render/cell_sprites.h"
#include "ui/render/ground_gradient.h"
#include "ui/render/pixels.h"
#include "ui/render/surroundings.h"

#include <cstring>

namespace holm::render {
namespace {

constexpr int kSmallestWithShadows = 6;
constexpr int kSmallestWithDetail = 12;

/// The things that are drawn as patches with rounded edges, a bit for each: the grounds, then some covers.
constexpr int bitOf(Ground ground) {
    return 1 << static_cast<int>(ground);
}

constexpr int bitOf(Cover cover) {
    if (cover < Cover::Park || isBuilding(cover))
        return 0;
    return 1 << (kGroundCount + static_cast<int>(cover == Cover::Fountain ? Cover::Park : cover));
}

class NearPainter {
public:
    NearPainter(Page& page, QPainter& painter, const QRect& pixels, const Map& map, Atlas& atlas)
        : page_(page), painter_(painter), pixels_(pixels), map_(map), atlas_(atlas), size_(atlas.cellSize()),
          area_(cellsUnder(pixels, size_)), known_(area_.grown(2)), cells_(known_.size()),
          first_(page.at(pixels.topLeft())), stride_(page.stride()) {
        for (const CellPos pos : known_) {
            const Cell cell = cellOrSurroundings(map, pos);
            cells_[pos - known_.topLeft()] = {cell, bitOf(cell.ground) | bitOf(cell.cover)};
        }
    }

    void paint() {
        for (int y = area_.y; y < area_.bottom(); ++y)
            for (int x = area_.x; x < area_.right();)
                x += cellAt({x, y}).isBuilding() ? paintBuilding({x, y}) : paintOpenCell({x, y});
        for (const CellPos pos : area_.grown(1))
            paintOverhang(pos);
    }

private:
    struct CellInfo {
        Cell cell;
        int patches = 0;
    };

    Cell cellAt(CellPos pos) const { return cells_[pos - known_.topLeft()].cell; }
    QPoint cornerOf(CellPos pos) const { return QPoint(pos.x, pos.y) * size_; }
    QRgb* pixelsAt(CellPos pos) const {
        return first_ + ((pos.y - area_.y) * stride_ + pos.x - area_.x) * size_;
    }

    /// The 3 x 3 cells about `pos`, in row order.
    std::array<int, 9> patchesAbout(CellPos pos) const {
        std::array<int, 9> about{};
        for (int row = 0; row < 3; ++row) {
            const CellInfo* line = &cells_[pos - known_.topLeft() + CellPos{-1, row - 1}];
            for (int column = 0; column < 3; ++column)
                about[3 * row + column] = line[column].patches;
        }
        return about;
    }

    static int neighboursOf(const std::array<int, 9>& about, int patches) {
        int neighbours = 0;
        for (int i = 0; i < 9; ++i)
            neighbours |= ((about[i] & patches) != 0 ? 1 : 0) << i;
        return neighbours;
    }

    /// Edges bulge at random, so that no shore is straight. Neighbours agree on their shared corners.
    template <typename Surface>
    Patch<Surface> patchAt(CellPos pos, int neighbours, Surface surface) const {
        int bulges = 0;
        for (int i = 0; i < 3 && neighbours != kWholePatch && size_ >= kSmallestWithDetail; ++i)
            bulges |= static_cast<int>(noiseAt({(pos.x + pos.y + i) >> 1, 0}, 7) & 1) << i;
        return {neighbours, bulges, surface};
    }

    void draw(CellPos pos, const Sprite& sprite, const QRect& within) {
        const QRect placed = sprite.rect.translated(cornerOf(pos));
        if (const QRect seen = placed & within; !seen.isEmpty())
            painter_.drawImage(seen.topLeft() - page_.pixels.topLeft(), sprite.image,
                               seen.translated(-placed.topLeft()));
    }
    void draw(CellPos pos, const Sprite& sprite) { draw(pos, sprite, pixels_); }

    /// Copies the cells of one building that follow each other in a row, and says how many they were.
    int paintBuilding(CellPos pos) {
        const Cell cell = cellAt(pos);
        int count = 1;
        for (; pos.x + count < area_.right(); ++count) {
            const Cell next = cellAt(pos + CellPos{count, 0});
            if (next.cover != cell.cover || next.part() != cell.part() + CellPos{count, 0})
                break;
        }
        const QImage& image = spriteOfBuilding(atlas_, map_, pos, cell).image;
        const QRect part = pixelsOf({cell.part().x, cell.part().y, count, 1}, size_) & image.rect();
        const uchar* from = image.bits() + part.y() * image.bytesPerLine() + 4 * part.x();
        QRgb* to = pixelsAt(pos);
        for (int y = 0; y < part.height(); ++y, to += stride_, from += image.bytesPerLine())
            std::memcpy(to, from, 4 * static_cast<std::size_t>(part.width()));
        return count;
    }

    void paintCoverPatch(CellPos pos, const std::array<int, 9>& about, Cover cover) {
        if (const int neighbours = neighboursOf(about, bitOf(cover)); neighbours != 0)
            draw(pos, atlas_.sprite(kCoverPatch, patchAt(pos, neighbours, cover)));
    }

    void paintLand(CellPos pos, const std::array<int, 9>& about, int any) {
        if (!grass_)
            grass_ = GroundGradient::ofGrass(area_);
        grass_->fill(pos, size_, pixelsAt(pos), stride_);
        for (const Ground ground : {Ground::Forest, Ground::Marsh, Ground::Sand, Ground::Rock}) {
            // Sand runs on under the water, so that no strip of grass lies between the two.
            const int shore = ground == Ground::Sand ? bitOf(Ground::Water) : 0;
            if ((any & bitOf(ground)) != 0)
                draw(pos, atlas_.sprite(kGroundPatch,
                                        patchAt(pos, neighboursOf(about, bitOf(ground) | shore), ground)));
        }
    }

    void paintWater(CellPos pos, int neighbours) {
        if (!water_)
            water_ = GroundGradient::ofWater(map_, area_);
        if (neighbours == kWholePatch) {
            water_->fill(pos, size_, pixelsAt(pos), stride_);
            return;
        }
        const Patch<Ground> patch = patchAt(pos, neighbours, Ground::Water);
        const QImage& mask = atlas_.sprite(kWaterMask, patch).image;
        water_->fill(pos, size_, pixelsAt(pos), stride_, reinterpret_cast<const QRgb*>(mask.bits()));
        draw(pos, atlas_.sprite(kShore, patch));
    }

    void paintDetail(CellPos pos, Ground ground) {
        const std::uint32_t noise = noiseAt(pos, 2);
        const unsigned oneIn = ground == Ground::Marsh ? 1 : ground == Ground::Water ? 9 : 4;
        if (noise % oneIn == 0 && ground != Ground::Forest && ground != Ground::Rock)
            draw(pos, atlas_.sprite(kGroundDetail, {ground, static_cast<int>(noise >> 8 & 15)}));
    }

    int paintOpenCell(CellPos pos) {
        const Cell cell = cellAt(pos);
        const std::array<int, 9> about = patchesAbout(pos);
        int any = 0;
        for (const int patches : about)
            any |= patches;
        const int water = (any & bitOf(Ground::Water)) != 0 ? neighboursOf(about, bitOf(Ground::Water)) : 0;
        if (water != kWholePatch)
            paintLand(pos, about, any);
        const bool hasCoverPatch =
            any >> kGroundCount != 0 && (size_ >= kSmallestWithDetail || !cell.has(Network::Road));
        if (hasCoverPatch)
            paintCoverPatch(pos, about, Cover::Park);
        if (water != 0)
            paintWater(pos, water);
        const bool isOpen =
            cell.cover == Cover::None && (water == 0 || water == kWholePatch) && map_.contains(pos);
        if (cell.ground == Ground::Marsh || (isOpen && size_ >= kSmallestWithDetail))
            paintDetail(pos, cell.ground);
        if (hasCoverPatch)
            for (const Cover cover : {Cover::Rubble, Cover::Radiation, Cover::Fire, Cover::Flood})
                paintCoverPatch(pos, about, cover);
        if (cell.cover == Cover::Network) {
            for (const Network network : {Network::Road, Network::Rail})
                if (cell.has(network))
                    draw(pos, spriteOfNetwork(atlas_, map_, pos, network));
        } else if (cell.cover != Cover::None) {
            draw(pos, spriteOfCover(atlas_, pos, cell.cover));
        }
        return 1;
    }

    /// Each cell on a building's south or east edge draws the part of the shadow that falls next to it.
    void paintShadow(CellPos pos, Cell cell) {
        const int last = sideOf(cell.cover) - 1;
        const bool isEast = cell.part().x == last;
        const bool isSouth = cell.part().y == last;
        if (last == 0 || !(isEast || isSouth) || size_ < kSmallestWithShadows)
            return;
        const Sprite& sprite = spriteOfBuilding(atlas_, map_, pos, cell);
        if (isEast)
            draw(pos - cell.part(), sprite,
                 pixelsOf({pos.x + 1, pos.y, 1, isSouth ? 2 : 1}, size_) & pixels_);
        if (isSouth)
            draw(pos - cell.part(), sprite, pixelsOf({pos.x, pos.y + 1, 1, 1}, size_) & pixels_);
    }

    void paintScatter(CellPos pos, Ground ground) {
        int sides = 0;
        for (int side = 0; side < 4; ++side)
            sides |= (cellAt(pos + kSides[side]) == Cell{ground} ? 1 : 0) << side;
        const std::uint32_t noise = noiseAt(pos);
        const int variant = static_cast<int>(noise % (sides == 15 ? 16 : 4));
        if (ground == Ground::Rock) {
            draw(pos, atlas_.sprite(kBoulders, {sides, variant}));
            return;
        }
        // Conifers grow in stands, with ragged edges.
        const CellPos stand{(pos.x + static_cast<int>(noise >> 8 & 3)) / 7,
                            (pos.y + static_cast<int>(noise >> 12 & 3)) / 7};
        draw(pos, atlas_.sprite(kTrees, {sides, variant, noiseAt(stand, 3) % 3 == 0}));
    }

    /// What is above the ground, and may reach into the next cell.
    void paintOverhang(CellPos pos) {
        const Cell cell = cellAt(pos);
        if (cell.isBuilding())
            paintShadow(pos, cell);
        else if (cell.has(Network::Wire) && area_.contains(pos))
            draw(pos, spriteOfNetwork(atlas_, map_, pos, Network::Wire));
        else if (cell == Cell{Ground::Forest} || cell == Cell{Ground::Rock})
            paintScatter(pos, cell.ground);
    }

    Page& page_;
    QPainter& painter_;
    QRect pixels_;
    const Map& map_;
    Atlas& atlas_;
    int size_;
    CellRect area_;
    CellRect known_;
    Grid<CellInfo> cells_;
    QRgb* first_;
    qsizetype stride_;
    std::optional<GroundGradient> water_;
    std::optional<GroundGradient> grass_;
};

} // namespace

void paintNearView(Page& page, QPainter& painter, const QRect& pixels, const Map& map, Atlas& atlas) {
    NearPainter(page, painter, pixels, map, atlas).paint();
}

} // namespace holm::render
