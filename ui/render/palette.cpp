#include "ui/render/palette.h"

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
    switch (cover) {
    case Cover::None: return colourOf(Ground::Grass);
    case Cover::Network: return 0x666c76;
    case Cover::Park: return 0x7fbd68;
    case Cover::Fountain: return 0x8fd2de;
    case Cover::Rubble: return 0x9a8a78;
    case Cover::Fire: return 0xf0562a;
    case Cover::Flood: return 0x7aa9b4;
    case Cover::Radiation: return 0xcfe23a;
    case Cover::Residential:
    case Cover::TownHome: return 0x2f9e78;
    case Cover::Commercial:
    case Cover::TownShop: return 0x4480d0;
    case Cover::Industrial:
    case Cover::TownFactory: return 0xe3a032;
    case Cover::Hospital: return 0xf3e6e4;
    case Cover::Church: return 0xb9aec6;
    case Cover::Police: return 0x33478c;
    case Cover::FireStation: return 0xd1493f;
    case Cover::Coal: return 0x55495a;
    case Cover::Nuclear: return 0x9a7cc0;
    case Cover::TownPlant: return 0x8a63b8;
    case Cover::Seaport: return 0xb5745a;
    case Cover::Stadium: return 0xe08a7c;
    case Cover::Airport: return 0xc6cad2;
    }
    return {};
}

QColor colourOf(Overlay overlay, std::uint8_t shade) {
    const double share = std::max(shade - OverlayField::kLowest, 0) / 254.0;
    switch (overlay) {
    case Overlay::Power: return shade == OverlayField::kDead ? 0xc2255c : 0xffd83d;
    case Overlay::Balance: return diverging(share, 215, 58);
    case Overlay::Population: return sequential(share, 60, -70, 0.17);
    case Overlay::LandValue: return sequential(share, 105, 215, 0.125);
    case Overlay::Crime: return sequential(share, 40, -20, 0.18);
    case Overlay::Pollution: return sequential(share, 105, 40, 0.13);
    case Overlay::Traffic: return sequential(share, 105, -5, 0.18);
    case Overlay::Police: return sequential(share, 215, 275, 0.15);
    case Overlay::Fire: return sequential(share, 75, 20, 0.17);
    case Overlay::Growth: return diverging(share, 35, 245);
    }
    return {};
}

} // namespace holm::render
