#include "ui/render/tint.h"

#include "ui/render/ground_gradient.h"
#include "ui/render/image.h"
#include "ui/render/palette.h"
#include "ui/render/pixels.h"

#include <QPainter>

#include <cstring>
#include <map>

namespace holm::render {
namespace {

/// Blocks of fewer cells than this are not blended into each other.
constexpr int kSmallestBlended = 4;

/// The clear shade is white, which multiplies to no change.
const Ramp& rampOf(const Overlay& overlay) {
    thread_local std::map<const Overlay*, Ramp> ramps;
    const auto [entry, isNew] = ramps.try_emplace(&overlay);
    Ramp& ramp = entry->second;
    if (isNew) {
        ramp[OverlayField::kClear] = 0xffffffff;
        for (int shade = OverlayField::kLowest; shade <= OverlayField::kHighest; ++shade)
            ramp[shade] = colourOf(overlay, static_cast<std::uint8_t>(shade)).rgb();
    }
    return ramp;
}

/// Runs of a fixed length are what compilers vectorise best.
template <int Length>
void multiply(QRgb* pixels, const QRgb* colours) {
    std::array<std::uint8_t, sizeof(QRgb) * Length> under{}, over{};
    std::memcpy(under.data(), pixels, under.size());
    std::memcpy(over.data(), colours, over.size());
    for (std::size_t i = 0; i < under.size(); ++i)
        under[i] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(under[i] * over[i] + under[i]) >> 8);
    std::memcpy(pixels, under.data(), under.size());
}

/// The shade at a cell, blended from the four nearest blocks that are not clear.
std::uint8_t blendedAt(const OverlayField& field, CellPos pos) {
    const int side = field.blockSide;
    const CellPos first = pos - CellPos{side / 2, side / 2};
    const CellPos within{(first.x - field.origin.x + side) % side, (first.y - field.origin.y + side) % side};
    int sum = 0;
    int weights = 0;
    for (const auto [x, y] : CellRect::square({}, 2)) {
        const int shade = field.at(first + CellPos{x * side, y * side});
        const int weight = (x == 1 ? 2 * within.x + 1 : 2 * (side - within.x) - 1) *
                           (y == 1 ? 2 * within.y + 1 : 2 * (side - within.y) - 1);
        sum += shade * weight;
        weights += shade == OverlayField::kClear ? 0 : weight;
    }
    return static_cast<std::uint8_t>(sum / std::max(weights, 1));
}

} // namespace

OverlayField fittedTo(const Map& map, CellRect area, const OverlayField& field, const Overlay& overlay) {
    OverlayField fitted = OverlayField::covering(area, 1);
    for (const CellPos pos : area) {
        const Cell cell = map[pos];
        const bool isStreet = cell.has(Network::Road) || cell.has(Network::Rail);
        if (overlay.style == Overlay::Style::Traffic ? !cell.has(Network::Road) : isStreet || cell.isWater())
            continue;
        const CellPos place = pos - area.topLeft();
        const CellPos source = anchorOf(pos, cell);
        std::uint8_t& shade = fitted.shades[place];
        if (place.x > 0 && cell.isBuilding() && map.belongsTo(pos - CellPos{1, 0}, source))
            shade = fitted.shades[place - CellPos{1, 0}];
        else if (shade = field.at(source);
                 shade != OverlayField::kClear && field.blockSide >= kSmallestBlended)
            shade = blendedAt(field, source);
    }
    return fitted;
}

void multiplyTint(QImage& picture, const Camera& camera, CellRect bounds, const OverlayField& field,
                  const Overlay& overlay) {
    const QRect area = camera.rectOf(field.area().intersected(bounds)) & picture.rect();
    if (area.isEmpty())
        return;
    const auto blockAt = [&](QPoint pixel) {
        const CellPos cell = camera.cellAt(pixel) - field.origin;
        return CellPos{std::clamp(cell.x / field.blockSide, 0, field.shades.width() - 1),
                       std::clamp(cell.y / field.blockSide, 0, field.shades.height() - 1)};
    };
    const int width = area.width();
    std::vector<int> columns(width);
    for (int x = 0; x < width; ++x)
        columns[x] = blockAt({area.left() + x, 0}).x;

    // The picture is not quite white, so the colours are lightened for the product to match the legend.
    Ramp ramp = rampOf(overlay);
    for (QRgb& colour : ramp)
        colour = mixed(colour, 0xffffffff, 34);
    std::vector<QRgb> line(width);
    for (int y = area.top(), lastRow = -1; y <= area.bottom(); ++y) {
        if (const int row = blockAt({0, y}).y; std::exchange(lastRow, row) != row) {
            const std::uint8_t* shades = &field.shades[{0, row}];
            std::ranges::transform(columns, line.begin(), [&](int column) { return ramp[shades[column]]; });
        }
        QRgb* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y)) + area.left();
        int x = 0;
        for (; x + 4 <= width; x += 4)
            multiply<4>(pixels + x, &line[x]);
        for (; x < width; ++x)
            multiply<1>(pixels + x, &line[x]);
    }
}

void paintTranslucent(QPainter& painter, const Camera& camera, CellRect bounds, const OverlayField& field,
                      const Overlay& overlay) {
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

    const Ramp& ramp = rampOf(overlay);
    Ramp translucent{};
    for (int shade = OverlayField::kLowest; shade <= OverlayField::kHighest; ++shade) {
        const unsigned opacity = overlay.style == Overlay::Style::Power ? 215 : std::min(70 + shade, 170);
        translucent[shade] = qPremultiply((ramp[shade] & 0xffffff) | opacity << 24);
    }
    QImage image = newImage({samples.width, samples.height}, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < samples.height; ++y) {
        const std::uint8_t* shades = &field.shades[{samples.x * skip, (samples.y + y) * skip}];
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < samples.width; ++x)
            line[x] = translucent[shades[x * skip]];
    }

    painter.save();
    painter.setClipRect(camera.rectOf(seen), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, field.blockSide >= kSmallestBlended);
    painter.drawImage(camera.rectOf({field.origin.x + samples.x * side, field.origin.y + samples.y * side,
                                     samples.width * side, samples.height * side}),
                      image);
    painter.restore();
}

} // namespace holm::render
