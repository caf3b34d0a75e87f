#include "ui/render/map_picture.h"

#include "ui/render/far_view.h"
#include "ui/render/ground_gradient.h"
#include "ui/render/near_view.h"
#include "ui/render/pixels.h"
#include "ui/render/surroundings.h"

#include <QElapsedTimer>
#include <QPainter>

namespace holm::render {
namespace {

constexpr int kPageSide = 128;
/// What a frame may spend on replacing placeholders, and how many it replaces however slow that is.
constexpr int kMillisecondsToFinish = 2;
constexpr int kFewestFinished = 2;

/// A pale grey for a tint to be multiplied into. A quarter of the colour stays, so that water looks blue.
constexpr QRgb mutedOf(QRgb colour) {
    // Brightness is red plus green. It is capped so that the grey and the quarter fit in a byte.
    constexpr int kDarkestGrey = 72, kGreyRange = 119, kBrightest = 400;
    constexpr int kSlopeIn128ths = kGreyRange * 128 / kBrightest;
    const unsigned grey =
        kDarkestGrey + (std::min(qRed(colour) + qGreen(colour), kBrightest) * kSlopeIn128ths >> 7);
    const QRgb quarter = colour >> 2 & qRgba(63, 63, 63, 0);
    return qRgb(0, 0, 0) + quarter + grey * qRgba(1, 1, 1, 0);
}

void mute(Page& page, const QRect& pixels) {
    QRgb* line = page.at(pixels.topLeft());
    const qsizetype stride = page.stride();
    for (int y = 0; y < pixels.height(); ++y, line += stride)
        std::transform(line, line + pixels.width(), line, [](QRgb colour) { return mutedOf(colour); });
}

} // namespace

void MapPicture::CachedPage::invalidate(const QRect& area) {
    const int whole = pixels.width() * pixels.height();
    const QRect part = area & pixels;
    if (dirtyArea >= whole || part.isEmpty() || (!dirty.empty() && dirty.back().contains(part)))
        return;
    dirty.push_back(part);
    dirtyArea += part.width() * part.height();
    if (dirtyArea >= whole)
        dirty = {pixels};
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
    Grid<CachedPage> pages(wanted.size());
    for (const CellPos place : wanted) {
        CachedPage& page = pages[place - wanted.topLeft()];
        if (kept_.contains(place)) {
            page = std::move(pages_[place - kept_.topLeft()]);
            continue;
        }
        page.pixels = QRect(place.x * side, place.y * side, side, side) & whole;
        page.invalidate(page.pixels);
    }
    pages_ = std::move(pages);
    kept_ = wanted;
}

void MapPicture::invalidate(CellRect cells) {
    QRect pixels = pixelsOf(cells, cellSize_);
    if (cellSize_ < 1)
        pixels.adjust(-1, -1, 0, 0);
    for (const CellPos place : cellsUnder(pixels, pageSide()).intersected(kept_))
        pages_[place - kept_.topLeft()].invalidate(pixels);
}

void MapPicture::invalidateChanges(const Map& map, bool isNear) {
    const CellRect watched = cellsUnder(pixelsOf(kept_, pageSide()), cellSize_).grown(GroundGradient::kReach);
    // Differences come chunk by chunk. One with a new shore, or with many changes, is invalidated whole.
    constexpr int kSide = Map::kChunkSide;
    constexpr int kManyChanges = 40;
    CellRect chunk;
    int changes = 0;
    bool hasNewShore = false;
    map.forEachDifference(drawn_, watched, [&](CellPos pos, Cell now, Cell before) {
        if (!chunk.contains(pos)) {
            chunk = CellRect::square({pos.x / kSide * kSide, pos.y / kSide * kSide}, kSide);
            changes = 0;
            hasNewShore = false;
        }
        if (hasNewShore)
            return;
        if (now.isWater() != before.isWater()) {
            hasNewShore = true;
            invalidate(chunk.grown(GroundGradient::kReach));
        } else if (++changes >= kManyChanges) {
            if (changes == kManyChanges)
                invalidate(chunk.grown(kLargestBuildingSide));
        } else if (Cell{now.ground, now.cover, now.shape} ==
                   Cell{before.ground, before.cover, before.shape}) {
            // A zone has grown: that changes its lot, and the shadow to the south-east.
            if (isNear || isSeenFromAfar(now, before, cellSize_))
                invalidate(
                    CellRect::square(footprintOf(pos, now).topLeft(), sideOf(now.cover) + (isNear ? 1 : 0)));
        } else {
            const auto reach = [&](Cell cell) {
                return cell.isAnchor() ? footprintOf(pos, cell) : CellRect::square(pos);
            };
            invalidate(reach(now).united(reach(before)).grown(isNear ? 2 : 0));
        }
    });
    // Pages that come into view are drawn from the map as it is, so `drawn_` must follow it everywhere.
    drawn_ = map;
}

void MapPicture::repaint(CachedPage& page, Atlas* atlas) const {
    if (page.image.isNull())
        page.image = newImage(page.pixels.size(), QImage::Format_RGB32);
    QPainter painter;
    if (atlas != nullptr)
        painter.begin(&page.image);
    for (const QRect& pixels : page.dirty) {
        if (atlas != nullptr)
            paintNearView(page, painter, pixels, drawn_, *atlas);
        else
            paintFarView(page, pixels, drawn_, cellSize_);
        if (isMuted_)
            mute(page, pixels);
    }
    page.dirty.clear();
    page.dirtyArea = 0;
    page.isPlaceholder = false;
}

void MapPicture::paintPlaceholder(CachedPage& page, const MapPicture& earlier) const {
    constexpr int kCoarseness = 4;
    const double scale = earlier.kept_.isEmpty() ? 0 : cellSize_ / earlier.cellSize_;
    const auto scaled = [](const QRect& rect, double by) {
        return QRect((QPointF(rect.topLeft()) * by).toPoint(),
                     (QPointF(rect.bottomRight() + QPoint(1, 1)) * by).toPoint() - QPoint(1, 1));
    };
    page.image = newImage(page.pixels.size(), QImage::Format_RGB32);
    page.isPlaceholder = true;
    QPainter painter(&page.image);
    const bool isAlike = scale > 1.0 / kCoarseness && scale < kCoarseness;
    const auto known = [&] {
        return pixelsOf(earlier.kept_, earlier.pageSide()) &
               pixelsOf(drawn_.bounds().grown(kSurroundings), earlier.cellSize_);
    };
    if (!isAlike || !scaled(known(), scale).contains(page.pixels)) {
        Page coarse{scaled(page.pixels, 1.0 / kCoarseness)};
        coarse.pixels.setSize(coarse.pixels.size().expandedTo({1, 1}));
        coarse.image = newImage(coarse.pixels.size(), QImage::Format_RGB32);
        paintFarView(coarse, coarse.pixels, drawn_, cellSize_ / kCoarseness);
        if (isMuted_)
            mute(coarse, coarse.pixels);
        painter.drawImage(page.image.rect(), coarse.image);
    }
    if (!isAlike)
        return;
    const QRect under = scaled(page.pixels, 1 / scale).adjusted(-1, -1, 1, 1);
    for (const CellPos place : cellsUnder(under, earlier.pageSide()).intersected(earlier.kept_)) {
        const Page& old = earlier.pages_[place - earlier.kept_.topLeft()];
        painter.drawImage(scaled(old.pixels, scale).translated(-page.pixels.topLeft()), old.image);
    }
}

void MapPicture::replacePlaceholders(const Options& options, QPoint middle, const QElapsedTimer& spent) {
    std::vector<CachedPage*> placeholders;
    for (CachedPage& page : pages_.values())
        if (page.isPlaceholder)
            placeholders.push_back(&page);
    std::ranges::sort(placeholders, {}, [&](const CachedPage* page) {
        return (page->pixels.center() - middle).manhattanLength();
    });

    int finished = 0;
    for (CachedPage* page : placeholders) {
        if (options.mayFinishLater && finished++ >= kFewestFinished &&
            spent.elapsed() >= kMillisecondsToFinish)
            break;
        repaint(*page, options.atlas);
    }
}

bool MapPicture::isFinished() const {
    return std::ranges::none_of(pages_.values(), &CachedPage::isPlaceholder);
}

void MapPicture::paint(QPainter& painter, const Camera& camera, const Map& map, const Options& options) {
    MapPicture earlier;
    if (camera.cellSize != cellSize_ || options.isMuted != isMuted_ || map.size() != drawn_.size() ||
        map.kinds().data() != drawn_.kinds().data()) {
        std::swap(*this, earlier);
        cellSize_ = camera.cellSize;
        isMuted_ = options.isMuted;
        drawn_ = map;
    }
    const QRect whole = pixelsOf(map.bounds().grown(kSurroundings), cellSize_);
    const QRect view(-camera.origin, camera.size);
    const CellRect wanted = cellsUnder(view & whole, pageSide());
    const bool pans = options.mayFinishLater && !wanted.intersected(kept_).isEmpty();
    keepOnly(wanted);
    invalidateChanges(map, options.atlas != nullptr);

    const bool usesPlaceholders = options.mayFinishLater && earlier.isMuted_ == isMuted_ &&
                                  earlier.drawn_.size() == map.size() && earlier.cellSize_ != cellSize_;
    QElapsedTimer spent;
    spent.start();
    for (CachedPage& page : pages_.values()) {
        if (usesPlaceholders || (pans && page.image.isNull() && spent.elapsed() >= kMillisecondsToFinish))
            paintPlaceholder(page, earlier);
        else if (!page.dirty.empty() && !page.isPlaceholder)
            repaint(page, options.atlas);
    }
    if (!usesPlaceholders)
        replacePlaceholders(options, view.center(), spent);

    for (const QRect& sea : QRegion(view) - whole)
        painter.fillRect(sea.translated(camera.origin), QColor(isMuted_ ? mutedOf(kDeepSea) : kDeepSea));
    for (const CachedPage& page : pages_.values())
        painter.drawImage(camera.origin + page.pixels.topLeft(), page.image);
}

} // namespace holm::render
