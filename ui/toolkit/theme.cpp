#include "ui/toolkit/theme.h"

#include "ui/toolkit/flat_style.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>

namespace holm::ui {
namespace {

struct Swatch {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

constexpr std::array<Swatch, 20> kSwatches{{
    {QPalette::Window, 0xf6f5f1, 0x1f2529},
    {QPalette::WindowText, 0x222b30, 0xe3e8ea},
    {QPalette::Base, 0xffffff, 0x181d21},
    {QPalette::AlternateBase, 0xefeee9, 0x262d32},
    {QPalette::Text, 0x222b30, 0xe3e8ea},
    {QPalette::Button, 0xfdfdfb, 0x2d353b},
    {QPalette::ButtonText, 0x222b30, 0xe3e8ea},
    {QPalette::Light, 0xffffff, 0x465159},
    {QPalette::Midlight, 0xe9e8e2, 0x323b41},
    {QPalette::Dark, 0xa9aba6, 0x5c6870},
    {QPalette::Shadow, 0x6f7472, 0x0b0e10},
    {QPalette::Highlight, 0x1b7a78, 0x55bdb4},
    {QPalette::HighlightedText, 0xffffff, 0x0e1c1c},
    {QPalette::ToolTipBase, 0x263036, 0x39444b},
    {QPalette::ToolTipText, 0xf4f6f6, 0xf4f6f6},
    {kHairlineRole, 0xd8d7d0, 0x39434a},
    {kMutedRole, 0x636d72, 0x9aa6ad},
    {kGoodRole, 0x16706e, 0x6ccfc5},
    {kCautionRole, 0x966008, 0xe9b657},
    {kBadRole, 0xb83a2b, 0xf58f7e},
}};

QPalette paletteOf(bool isDark) {
    QPalette palette;
    for (const Swatch& swatch : kSwatches)
        palette.setColor(swatch.role, QColor(isDark ? swatch.dark : swatch.light));
    const QColor greyed(isDark ? 0x667279 : 0xa3a8a8);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::Highlight})
        palette.setColor(QPalette::Disabled, role, greyed);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    // Qt 6.4 tells the desktop's scheme only by its palette, which ours is about to replace.
    static const bool isSystemDark = [] {
        const QPalette system = QApplication::palette();
        QApplication::setStyle(new FlatStyle);
        return system.window().color().lightness() < system.windowText().color().lightness();
    }();
    const QPalette palette = paletteOf(theme == Theme::System ? isSystemDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, radius, radius);
    painter.restore();
}

} // namespace holm::ui
