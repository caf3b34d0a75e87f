#include "ui/render/ground_gradient.h"

#include "ui/render/pixels.h"
#include "ui/render/surroundings.h"

namespace holm::render {
namespace {

Ramp rampThrough(QRgb low, QRgb middle, QRgb high) {
    Ramp ramp{};
    for (unsigned i = 0; i < ramp.size(); ++i)
        ramp[i] = i < 128 ? mixed(low, middle, 2 * i) : mixed(middle, high, 2 * (i - 128));
    return ramp;
}

/// How many of four cells spread over a block are land.
std::uint8_t landIn(const Map& map, CellPos block) {
    int land = 0;
    for (const CellPos offset : {CellPos{1, 0}, CellPos{3, 1}, CellPos{0, 2}, CellPos{2, 3}})
        land +=
            !map.cellOrSea(CellPos{block.x * GroundGradient::kStep, block.y * GroundGradient::kStep} + offset)
                 .isWater();
    return static_cast<std::uint8_t>(land);
}

} // namespace

GroundGradient::GroundGradient(CellRect area, const Ramp& ramp)
    : ramp_(&ramp), firstNode_{area.x >> 2, area.y >> 2},
      shades_({(area.right() >> 2) - firstNode_.x + 2, (area.bottom() >> 2) - firstNode_.y + 2}) {}

GroundGradient GroundGradient::ofWater(const Map& map, CellRect area) {
    static const Ramp kDepths = rampThrough(kDeepSea, 0x52a9c6, 0x68bfcd);
    GroundGradient gradient(area, kDepths);
    Grid<std::uint8_t> land({gradient.shades_.width() + 3, gradient.shades_.height() + 3});
    for (const CellPos block : land.bounds())
        land[block] = landIn(map, gradient.firstNode_ + block - CellPos{2, 2});
    const auto across = [&](int x, int y) {
        const std::uint8_t* row = &land[{x, y}];
        return row[0] + 3 * (row[1] + row[2]) + row[3];
    };
    for (const auto [x, y] : gradient.shades_.bounds()) {
        const int near = across(x, y) + 3 * (across(x, y + 1) + across(x, y + 2)) + across(x, y + 3);
        gradient.shades_[{x, y}] = static_cast<std::uint8_t>(std::min(near * (512 - near) >> 8, 255));
    }
    return gradient;
}

GroundGradient GroundGradient::ofGrass(CellRect area) {
    static const Ramp kMeadows = rampThrough(0x98c078, 0xa9c97e, 0xbdd287);
    GroundGradient gradient(area, kMeadows);
    for (const CellPos node : gradient.shades_.bounds()) {
        const CellPos at = gradient.firstNode_ + node;
        const auto broad = [&](int dx, int dy) {
            const unsigned weight =
                (dx != 0 ? at.x & 3 : 4 - (at.x & 3)) * (dy != 0 ? at.y & 3 : 4 - (at.y & 3));
            return weight * (noiseAt({(at.x >> 2) + dx, (at.y >> 2) + dy}, 1) % 176);
        };
        const unsigned shade =
            (broad(0, 0) + broad(1, 0) + broad(0, 1) + broad(1, 1)) / 16 + noiseAt(at) % 80;
        gradient.shades_[node] = static_cast<std::uint8_t>(shade);
    }
    return gradient;
}

void GroundGradient::fill(CellPos pos, int side, QRgb* pixels, qsizetype stride, const QRgb* mask) const {
    // Shades have 16 bits of fraction here.
    const int step = 4096 / side;
    int left = shadeAt(pos);
    int right = shadeAt(pos + CellPos{1, 0});
    const int leftStep = (shadeAt(pos + CellPos{0, 1}) - left) * step;
    const int rightStep = (shadeAt(pos + CellPos{1, 1}) - right) * step;
    left <<= 12;
    right <<= 12;
    const QRgb* ramp = ramp_->data();
    for (int y = 0; y < side; ++y, pixels += stride, left += leftStep, right += rightStep) {
        const int slope = (right - left) / 4096 * step;
        if (mask == nullptr) {
            for (int x = 0, shade = left; x < side; ++x, shade += slope)
                pixels[x] = ramp[shade >> 16];
            continue;
        }
        for (int x = 0, shade = left; x < side; ++x, shade += slope, ++mask)
            pixels[x] = mixed(pixels[x], ramp[shade >> 16], (qAlpha(*mask) * 257 + 128) >> 8);
    }
}

} // namespace holm::render
