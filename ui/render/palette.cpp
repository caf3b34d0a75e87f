#include "ui/render/palette.h"
#include "ui/render/art/buildings.h"

#include <cmath>
#include <numbers>

namespace holm::render {
namespace {

/// A colour in Oklab's polar form, in which equal steps look equal. The hue is in degrees.
struct Perceived {
    double lightness = 0;
    double chroma = 0;
    double hue = 0;
};

QColor toColour(const Perceived& colour) {
    const double a = colour.chroma * std::cos(colour.hue * std::numbers::pi / 180);
    const double b = colour.chroma * std::sin(colour.hue * std::numbers::pi / 180);
    const double l = std::pow(colour.lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(colour.lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(colour.lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    const auto encoded = [](double linear) {
        linear = std::clamp(linear, 0.0, 1.0);
        return qRound(255 *
                      (linear < 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055));
    };
    return {encoded(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
            encoded(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
            encoded(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s)};
}

/// Lightness falls evenly, so the scale reads the same without its hues.
QColor sequential(double share, double fromHue, double toHue, double chroma) {
    const double fullness = std::sin(std::lerp(0.3, 2.0, share));
    return toColour({std::lerp(0.95, 0.5, share), chroma * fullness, std::lerp(fromHue, toHue, share)});
}

/// The ends are a blue and a yellow-red, which every common kind of colour blindness tells apart.
QColor diverging(double share, double lowHue, double highHue) {
    const double strength = std::abs(2 * share - 1);
    return toColour(
        {std::lerp(0.95, 0.6, strength), 0.125 * std::sin(strength * 1.9), share < 0.5 ? lowHue : highHue});
}

} // namespace

QColor colourOf(Ground ground) {
    static constexpr std::array<QRgb, kGroundCount> kColours{0x4b9bc0, 0xa9c97e, 0xecdcab,
                                                             0x55905a, 0x8bb385, 0xaca99d};
    return kColours[static_cast<int>(ground)];
}

QColor colourOf(Cover cover) {
    static constexpr std::array<QRgb, kCommonCoverCount> kColours{0xa9c97e, 0x666c76, 0x7fbd68, 0x8fd2de,
                                                                  0x9a8a78, 0xf0562a, 0x7aa9b4, 0xcfe23a};
    return kColours.at(static_cast<int>(cover));
}

QColor colourOf(const BuildingKind& kind) {
    return artOf(kind).colour;
}

QColor colourOf(const Overlay& overlay, std::uint8_t shade) {
    if (overlay.style == Overlay::Style::Power)
        return shade == OverlayField::kDead ? kDeadColour : kLiveColour;
    const double share = std::max(shade - OverlayField::kLowest, 0) / 254.0;
    const auto& [low, high, chroma] = overlay.colours;
    return chroma ? sequential(share, low, high, *chroma) : diverging(share, low, high);
}

} // namespace holm::render
