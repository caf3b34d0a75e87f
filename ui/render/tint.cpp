#include "ui/render/tint.h"

#include "ui/render/palette.h"
#include "ui/render/pixels.h"
#include "ui/render/wash.h"

#include <QPainter>

#include <cstring>

namespace holm::render {
namespace {

/// Blocks of fewer pixels than this are not blended into each other.
constexpr int kSmallestBlended = 6;

/// The clear shade is white, which dyes nothing.
const Ramp& rampOf(Overlay overlay) {
    static const auto kRamps = [] {
        std::array<Ramp, kOverlayCount> ramps{};
        for (int i = 0; i < kOverlayCount; ++i) {
            ramps[i][OverlayField::kClear] = 0xffffffff;
            for (int shade = OverlayField::kLowest; shade <= OverlayField::kHighest; ++shade)
                ramps[i][shade] = colourOf(static_cast<Overlay>(i), static_cast<std::uint8_t>(shade)).rgb();
        }
        return ramps;
    }();
    return kRamps[static_cast<int>(overlay)];
}

/// Sets each byte of `out` to `combine(a, b)`. Runs of a fixed length are what compilers vectorise best.
template <typename Combine>
void combineBytes(QRgb* out, const QRgb* a, const QRgb* b, int count, Combine combine) {
    const auto run = [&](int at, auto length) {
        std::array<std::uint8_t, 4 * length()> left{}, right{};
        std::memcpy(left.data(), a + at, left.size());
        std::memcpy(right.data(), b + at, right.size());
        for (std::size_t i = 0; i < left.size(); ++i)
            left[i] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(combine(left[i], right[i])) >> 8);
        std::memcpy(out + at, left.data(), left.size());
    };
    int at = 0;
    for (; at + 4 <= count; at += 4)
        run(at, std::integral_constant<int, 4>());
    for (; at < count; ++at)
        run(at, std::integral_constant<int, 1>());
}

/// Where a row or column of pixels lies among the blocks: `share` 256ths of the way from `block` to `next`.
struct Between {
    int block = 0;
    int next = 0;
    unsigned share = 0;

    Between(int pixel, double cellSize, int firstCell, int blockSide, int blocks, bool blends) {
        const double at = blends ? ((pixel + 0.5) / cellSize - firstCell) / blockSide - 0.5
                                 : (pixel / cellSize - firstCell) / blockSide;
        const double held = std::clamp(at, 0.0, blocks - 1.0);
        block = static_cast<int>(held);
        next = blends ? std::min(block + 1, blocks - 1) : block;
        share = blends ? static_cast<unsigned>((held - block) * 64) * 4 : 0;
    }
};

bool isBlended(const Camera& camera, const OverlayField& field) {
    return field.blockSide > 1 && field.blockSide * camera.cellSize >= kSmallestBlended;
}

} // namespace

void dye(QImage& picture, const Camera& camera, CellRect bounds, const OverlayField& field, Overlay overlay) {
    const QRect area = camera.rectOf(field.area().intersected(bounds)) & picture.rect();
    if (area.isEmpty())
        return;
    const bool blends = isBlended(camera, field);
    const int width = area.width();
    std::vector<Between> columns;
    columns.reserve(width);
    for (int x = area.left(); x <= area.right(); ++x)
        columns.emplace_back(x - camera.origin.x(), camera.cellSize, field.origin.x, field.blockSide,
                             field.shades.width(), blends);

    // The picture is not quite white, so the dye is a little paler than the legend that it has to match.
    Ramp ramp = rampOf(overlay);
    for (QRgb& colour : ramp)
        colour = mixed(colour, 0xffffffff, 28);
    const auto spread = [&](int row, std::vector<QRgb>& line) {
        const std::uint8_t* shades = &field.shades[{0, row}];
        if (blends)
            std::ranges::transform(columns, line.begin(), [&](const Between& at) {
                return mixed(ramp[shades[at.block]], ramp[shades[at.next]], at.share);
            });
        else
            std::ranges::transform(columns, line.begin(),
                                   [&](const Between& at) { return ramp[shades[at.block]]; });
    };
    std::vector<QRgb> above(width), below(width), line(width);
    std::optional<Between> last;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const Between row(y - camera.origin.y(), camera.cellSize, field.origin.y, field.blockSide,
                          field.shades.height(), blends);
        const bool isNewBlock = !last || row.block != last->block;
        if (isNewBlock && blends) {
            if (last && row.block == last->next)
                above.swap(below);
            else
                spread(row.block, above);
            spread(row.next, below);
        } else if (isNewBlock) {
            spread(row.block, line);
        }
        if (blends && (isNewBlock || row.share != last->share)) {
            const auto down = static_cast<std::uint16_t>(row.share);
            const auto up = static_cast<std::uint16_t>(256 - down);
            combineBytes(line.data(), above.data(), below.data(), width,
                         [=](std::uint16_t a, std::uint16_t b) { return a * up + b * down; });
        }
        last = row;
        QRgb* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y)) + area.left();
        combineBytes(pixels, pixels, line.data(), width,
                     [](std::uint16_t a, std::uint16_t b) { return a * b + a; });
    }
}

void paintFilm(QPainter& painter, const Camera& camera, CellRect bounds, const OverlayField& field,
               Overlay overlay) {
    const CellRect seen = camera.visibleCells().intersected(field.area()).intersected(bounds);
    if (seen.isEmpty())
        return;
    // Blocks that are smaller than a pixel are skipped over.
    const int skip = static_cast<int>(std::ceil(1 / (camera.cellSize * field.blockSide)));
    const int side = field.blockSide * skip;
    const auto sampleOf = [&](CellPos pos) {
        return CellPos{(pos.x - field.origin.x) / side, (pos.y - field.origin.y) / side};
    };
    const CellRect wanted = seen.grown(side).intersected(field.area());
    const CellRect samples =
        CellRect::spanning(sampleOf(wanted.topLeft()), sampleOf({wanted.right() - 1, wanted.bottom() - 1}));

    Ramp film{};
    for (int shade = OverlayField::kLowest; shade <= OverlayField::kHighest; ++shade) {
        const unsigned opacity = overlay == Overlay::Power ? 215 : std::min(70 + shade, 170);
        film[shade] = qPremultiply((rampOf(overlay)[shade] & 0xffffff) | opacity << 24);
    }
    QImage image(samples.width, samples.height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < samples.height; ++y) {
        const std::uint8_t* shades = &field.shades[{samples.x * skip, (samples.y + y) * skip}];
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < samples.width; ++x)
            line[x] = film[shades[x * skip]];
    }

    painter.save();
    painter.setClipRect(camera.rectOf(seen), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isBlended(camera, field));
    painter.drawImage(camera.rectOf({field.origin.x + samples.x * side, field.origin.y + samples.y * side,
                                     samples.width * side, samples.height * side}),
                      image);
    painter.restore();
}

} // namespace holm::render
