#pragma once

// The paints that the pictures share. The light comes from the north-west.

#include <QColor>

namespace holm::render {

inline constexpr QRgb kInk = 0x22303f;
inline constexpr QRgb kWhite = 0xfbfaf5;
inline constexpr QRgb kCream = 0xf2e7cf;
inline constexpr QRgb kBrick = 0xcc8468;
inline constexpr QRgb kConcrete = 0xbdbab1;
inline constexpr QRgb kSteel = 0x8b97a5;
inline constexpr QRgb kSlate = 0x5b6577;
inline constexpr QRgb kTimber = 0x80604a;
inline constexpr QRgb kGlass = 0x547896;
inline constexpr QRgb kPavement = 0xd9d6ca;
inline constexpr QRgb kAsphalt = 0x80858e;
inline constexpr QRgb kLawn = 0xa4cf85;
inline constexpr QRgb kLeaf = 0x5c9d55;
inline constexpr QRgb kPool = 0x6ccbe0;
inline constexpr QRgb kRed = 0xd9564a;
inline constexpr QRgb kYellow = 0xf4c84e;
inline constexpr QRgb kHomeGreen = 0x2f9678;
inline constexpr QRgb kShopBlue = 0x4583cf;
inline constexpr QRgb kWorksAmber = 0xe6a338;

inline QColor blended(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

/// Sunlight is warm and shade is cool.
inline QColor lit(const QColor& colour, double share) {
    return blended(colour, 0xfffbe6, share);
}

inline QColor shaded(const QColor& colour, double share) {
    return blended(colour, 0x1b2740, share);
}

inline QColor faint(QColor colour, double opacity) {
    colour.setAlpha(qRound(colour.alpha() * opacity));
    return colour;
}

} // namespace holm::render
