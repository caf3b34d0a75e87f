#include "ui/render/atlas.h"

#include "ui/render/pixels.h"

#include <span>

namespace holm::render {
namespace {

constexpr int kSmallestUntoned = 10;

/// The smallest rectangle that holds all that shows.
QRect inkedPart(const QImage& image) {
    const auto shows = [](QRgb pixel) { return pixel != 0; };
    QRect inked;
    for (int y = 0; y < image.height(); ++y) {
        const std::span line(reinterpret_cast<const QRgb*>(image.scanLine(y)), image.width());
        const auto first = std::ranges::find_if(line, shows);
        if (first == line.end())
            continue;
        const auto end = std::find_if(line.rbegin(), line.rend(), shows).base();
        inked |= QRect(static_cast<int>(first - line.begin()), y, static_cast<int>(end - first), 1);
    }
    return inked;
}

} // namespace

void Atlas::clear() {
    sprites_.clear();
    bytes_ = 0;
}

const Sprite& Atlas::add(const Key& key, Look look) {
    const Motif& motif = *key.first;
    Sprite made{.rect = pixelsOf(motif.frame, cellSize_)};
    if (source_ != nullptr) {
        const Sprite& large = source_->sprite(motif, look);
        made.image =
            large.image.copy(pixelsOf(motif.frame, source_->cellSize_).translated(-large.rect.topLeft()))
                .scaled(made.rect.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        made.vents = large.vents;
        if (motif.tone != 0 && look.form > 0 && cellSize_ < kSmallestUntoned) {
            QPainter painter(&made.image);
            painter.setCompositionMode(QPainter::CompositionMode_Multiply);
            painter.fillRect(
                pixelsOf(CellRect::square({}, motif.frame.width - 1), cellSize_),
                faint(blended(motif.tone, Qt::white, 0.5), 0.12 * (kSmallestUntoned - cellSize_)));
        }
    } else {
        // The form is left out of the seed, so that a thing keeps its details as it grows.
        Canvas canvas(motif.frame, cellSize_, look.variant << 8 | look.style);
        motif.draw(canvas, look);
        made.image = canvas.flattened();
        made.vents = std::move(canvas.vents);
    }
    if (motif.frame != CellRect::square({})) {
        const QRect inked = inkedPart(made.image) | QRect(-made.rect.topLeft(), QSize(1, 1));
        made.image = made.image.copy(inked);
        made.rect = inked.translated(made.rect.topLeft());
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
