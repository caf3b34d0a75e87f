#include "ui/render/map_picture.h"

#include "ui/render/far_view.h"
#include "ui/render/pixels.h"
#include "ui/render/near_view.h"
#include "ui/render/surroundings.h"
#include "ui/render/wash.h"

#include <QPainter>

namespace holm::render {
namespace {

constexpr int kPageSide = 128;

/// A quarter of the colour stays, so that water is still water.
QRgb mutedOf(QRgb colour) {
    const unsigned grey = 32 + (((colour >> 16 & 255) + (colour >> 8 & 255)) * 5 >> 4);
    return 0xff000000 + (colour >> 2 & 0x3f3f3f) + grey * 0x010101;
}

void mute(Page& page, const QRect& pixels) {
    QRgb* line = page.at(pixels.topLeft());
    const qsizetype stride = page.stride();
    for (int y = 0; y < pixels.height(); ++y, line += stride)
        std::transform(line, line + pixels.width(), line, mutedOf);
}

} // namespace

void MapPicture::KeptPage::spoil(const QRect& area) {
    const int whole = pixels.width() * pixels.height();
    const QRect part = area & pixels;
    if (staleArea >= whole || part.isEmpty() || (!stale.empty() && stale.back().contains(part)))
        return;
    stale.push_back(part);
    staleArea += part.width() * part.height();
    if (staleArea >= whole)
        stale = {pixels};
}

int MapPicture::pageSide() const {
    // Where cells are whole pixels, pages are whole cells.
    const int cell = static_cast<int>(cellSize_);
    return cell == cellSize_ ? (kPageSide + cell - 1) / cell * cell : kPageSide;
}

void MapPicture::keepOnly(CellRect wanted) {
    if (wanted == kept_)
        return;
    const QRect whole = pixelsOf(drawn_.bounds().grown(kSurroundings), cellSize_);
    const int side = pageSide();
    Grid<KeptPage> pages(wanted.size());
    for (const CellPos place : wanted) {
        KeptPage& page = pages[place - wanted.topLeft()];
        if (kept_.contains(place)) {
            page = std::move(pages_[place - kept_.topLeft()]);
            continue;
        }
        page.pixels = QRect(place.x * side, place.y * side, side, side) & whole;
        page.spoil(page.pixels);
    }
    pages_ = std::move(pages);
    kept_ = wanted;
}

void MapPicture::spoil(CellRect cells) {
    QRect pixels = pixelsOf(cells, cellSize_);
    if (cellSize_ < 1)
        pixels.adjust(-1, -1, 0, 0);
    for (const CellPos place : cellsUnder(pixels, pageSide()).intersected(kept_))
        pages_[place - kept_.topLeft()].spoil(pixels);
}

void MapPicture::spoilChanges(const Map& map, bool isNear) {
    const CellRect watched = cellsUnder(pixelsOf(kept_, pageSide()), cellSize_).grown(Wash::kReach);
    std::optional<CellRect> lastShore;
    map.forEachDifference(drawn_, watched, [&](CellPos pos, Cell now, Cell before) {
        if (now.isWater() != before.isWater()) {
            constexpr int kSide = Map::kChunkSide;
            const auto chunk = CellRect::square({pos.x / kSide * kSide, pos.y / kSide * kSide}, kSide);
            if (std::exchange(lastShore, chunk) != chunk)
                spoil(chunk.grown(Wash::kReach));
        } else if (Cell{now.ground, now.cover, now.shape} ==
                   Cell{before.ground, before.cover, before.shape}) {
            // A zone has grown: that changes its lot, and the shadow to the south-east.
            spoil(CellRect::square(footprintOf(pos, now).topLeft(), sideOf(now.cover) + (isNear ? 1 : 0)));
        } else {
            const auto reach = [&](Cell cell) {
                return cell.isAnchor() ? footprintOf(pos, cell) : CellRect::square(pos);
            };
            spoil(reach(now).united(reach(before)).grown(isNear ? 2 : 0));
        }
    });
    // Pages that come into view are drawn from the map as it is, so `drawn_` must follow it everywhere.
    drawn_ = map;
}

void MapPicture::mend(KeptPage& page, Atlas* atlas) const {
    if (page.image.isNull())
        page.image = QImage(page.pixels.size(), QImage::Format_RGB32);
    QPainter painter;
    if (atlas != nullptr)
        painter.begin(&page.image);
    for (const QRect& pixels : page.stale) {
        if (atlas != nullptr)
            paintNearView(page, painter, pixels, drawn_, *atlas);
        else
            paintFarView(page, pixels, drawn_, cellSize_);
        if (muted_)
            mute(page, pixels);
    }
    page.stale.clear();
    page.staleArea = 0;
}

void MapPicture::paint(QPainter& painter, const Camera& camera, const Map& map, Atlas* atlas, bool muted) {
    if (camera.cellSize != cellSize_ || muted != muted_ || map.size() != drawn_.size()) {
        cellSize_ = camera.cellSize;
        muted_ = muted;
        drawn_ = map;
        keepOnly({});
    }
    const QRect whole = pixelsOf(map.bounds().grown(kSurroundings), cellSize_);
    const QRect view(-camera.origin, camera.size);
    for (const QRect& sea : QRegion(view) - whole)
        painter.fillRect(sea.translated(camera.origin), QColor(muted ? mutedOf(kDeepSea) : kDeepSea));
    keepOnly(cellsUnder(view & whole, pageSide()));
    spoilChanges(map, atlas != nullptr);

    for (KeptPage& page : pages_.values()) {
        if (!page.stale.empty())
            mend(page, atlas);
        painter.drawImage(camera.origin + page.pixels.topLeft(), page.image);
    }
}

} // namespace holm::render
