#pragma once

#include <QFont>
#include <QPalette>

namespace holm::ui {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Gives the whole application Holm's style and the theme's palette.
void applyTheme(Theme theme);

// What the palettes' roles stand for. A widget that draws with roles follows the theme by itself.
inline constexpr QPalette::ColorRole kMutedRole = QPalette::PlaceholderText;
inline constexpr QPalette::ColorRole kGoodRole = QPalette::Link;
inline constexpr QPalette::ColorRole kCautionRole = QPalette::LinkVisited;
inline constexpr QPalette::ColorRole kBadRole = QPalette::BrightText;
inline constexpr QPalette::ColorRole kHairlineRole = QPalette::Mid;

/// The colour of time standing still, in either theme: a pause, or Edit mode.
inline constexpr QColor kStandstill(0xf0, 0xb0, 0x3c);

QColor faded(QColor colour, double opacity);
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);
/// Smoothly, with no outline.
void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour);

} // namespace holm::ui
