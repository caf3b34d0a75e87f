#include "ui/render/atlas.h"

#include "ui/render/pixels.h"

#include <span>

namespace holm::render {
namespace {

constexpr int kSmallestUntoned = 10;

/// The smallest rectangle that holds every pixel that is not transparent.
QRect visibleBounds(const QImage& image) {
    const auto shows = [](QRgb pixel) { return pixel != 0; };
    QRect visible;
    for (int y = 0; y < image.height(); ++y) {
        const std::span line(reinterpret_cast<const QRgb*>(image.scanLine(y)), image.width());
        const auto first = std::ranges::find_if(line, shows);
        if (first == line.end())
            continue;
        const auto end = std::find_if(line.rbegin(), line.rend(), shows).base();
        visible |= QRect(static_cast<int>(first - line.begin()), y, static_cast<int>(end - first), 1);
    }
    return visible;
}

} // namespace

void Atlas::clear() {
    sprites_.clear();
    bytes_ = 0;
}

Sprite Atlas::scaledDown(const Sprite& large, CellRect bounds, QRgb tone) const {
    QImage image =
        large.image.copy(pixelsOf(bounds, source_->cellSize_).translated(-large.rect.topLeft()))
            .scaled(pixelsOf(bounds, cellSize_).size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (tone != 0 && cellSize_ < kSmallestUntoned) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.fillRect(pixelsOf(CellRect::square({}, bounds.width - 1), cellSize_),
                         faint(blended(tone, Qt::white, 0.5), 0.12 * (kSmallestUntoned - cellSize_)));
    }
    return {.image = std::move(image), .vents = large.vents};
}

const Sprite& Atlas::add(const Key& key, CellRect bounds, Sprite made) {
    made.rect = pixelsOf(bounds, cellSize_);
    if (bounds != CellRect::square({})) {
        const QRect visible = visibleBounds(made.image) | QRect(-made.rect.topLeft(), QSize(1, 1));
        made.image = made.image.copy(visible);
        made.rect = visible.translated(made.rect.topLeft());
    }
    bytes_ += made.image.sizeInBytes() + sizeof(Sprite);
    return sprites_[key] = std::move(made);
}

Atlas& Atlases::at(int cellSize) {
    Atlas* source = cellSize < Atlas::kSmallestDrawn ? &at(Atlas::kSmallestDrawn) : nullptr;
    Atlas& atlas = atlases_.try_emplace(cellSize, cellSize, source).first->second;
    std::erase(byUse_, &atlas);
    byUse_.push_back(&atlas);
    return atlas;
}

void Atlases::trim() {
    for (Atlas* atlas : byUse_)
        if (bytes() > kBudget)
            atlas->clear();
}

std::size_t Atlases::bytes() const {
    std::size_t sum = 0;
    for (const Atlas* atlas : byUse_)
        sum += atlas->bytes();
    return sum;
}

} // namespace holm::render
