#include "ui/render/tint.h"

#include "ui/render/palette.h"
#include "ui/render/wash.h"

#include <QPainter>

namespace holm::render {
namespace {

constexpr int kTintOpacity = 190;

/// Premultiplied.
const Ramp& rampOf(Overlay overlay) {
    static const auto kRamps = [] {
        std::array<Ramp, kOverlayCount> ramps{};
        for (int i = 0; i < kOverlayCount; ++i)
            for (int shade = OverlayField::kLowest; shade <= OverlayField::kHighest; ++shade) {
                QColor colour = colourOf(static_cast<Overlay>(i), static_cast<std::uint8_t>(shade));
                colour.setAlpha(kTintOpacity);
                ramps[i][shade] = qPremultiply(colour.rgba());
            }
        return ramps;
    }();
    return kRamps[static_cast<int>(overlay)];
}

} // namespace

void paintTint(QPainter& painter, const Camera& camera, CellRect bounds, const OverlayField& field,
               Overlay overlay) {
    const CellRect seen = camera.visibleCells().intersected(field.area()).intersected(bounds);
    if (seen.isEmpty())
        return;
    // Blocks that are smaller than a pixel are skipped over.
    const int skip = std::max(1, static_cast<int>(1 / (camera.cellSize * field.blockSide)));
    const int side = field.blockSide * skip;
    const auto sampleOf = [&](CellPos pos) {
        return CellPos{(pos.x - field.origin.x) / side, (pos.y - field.origin.y) / side};
    };
    const CellRect wanted = seen.grown(side).intersected(field.area());
    const CellRect samples =
        CellRect::spanning(sampleOf(wanted.topLeft()), sampleOf({wanted.right() - 1, wanted.bottom() - 1}));

    const Ramp& ramp = rampOf(overlay);
    QImage image(samples.width, samples.height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < samples.height; ++y) {
        const std::uint8_t* shades = &field.shades[{samples.x * skip, (samples.y + y) * skip}];
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < samples.width; ++x)
            line[x] = ramp[shades[x * skip]];
    }

    painter.save();
    painter.setClipRect(camera.rectOf(seen), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          field.blockSide > 1 && side * camera.cellSize >= 8);
    painter.drawImage(camera.rectOf({field.origin.x + samples.x * side, field.origin.y + samples.y * side,
                                     samples.width * side, samples.height * side}),
                      image);
    painter.restore();
}

} // namespace holm::render
