#include "ui/charts/chart_style.h"

#include <QPalette>

namespace holm::ui::charts {
namespace {

constexpr double kSmallType = 0.9;
constexpr QRgb kVermilion = 0xd9542b;
constexpr QRgb kViolet = 0x8464d4;

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto between = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

} // namespace

ChartStyle::ChartStyle(const QPalette& palette, const QFont& font)
    : paper(palette.color(QPalette::Active, QPalette::Base)),
      ink(palette.color(QPalette::Active, QPalette::Text)), font(font) {
    if (font.pointSizeF() > 0)
        this->font.setPointSizeF(font.pointSizeF() * kSmallType);
}

QColor ChartStyle::faded(double strength) const {
    return mixed(paper, ink, strength);
}

QFont ChartStyle::boldFont() const {
    QFont bold = font;
    bold.setWeight(QFont::DemiBold);
    return bold;
}

QColor ChartStyle::legible(const QColor& colour) const {
    return paper.lightness() < ink.lightness() ? mixed(colour, Qt::white, 0.18) : colour;
}

QColor ChartStyle::colourOf(const Measure& measure) const {
    return measure.colour ? legible(*measure.colour) : cityColour(0);
}

QColor ChartStyle::colourOf(Marker::Kind kind) const {
    if (kind == Marker::Kind::Build)
        return faded(0.55);
    return legible(kind == Marker::Kind::Disaster ? kVermilion : kViolet);
}

QColor ChartStyle::cityColour(int colour) const {
    static constexpr std::array<QRgb, kMostCompared + kMostPlans> kColours{
        kVermilion, 0x2f86d6, 0x149c88, 0xb552ae, 0xc29710, 0x1f9fc4, 0x62a034, kViolet, 0xe0628f};
    if (colour == 0)
        return mixed(faded(0.84), 0x4a6fa5, 0.18);
    return legible(kColours[(colour - 1) % kColours.size()]);
}

} // namespace holm::ui::charts
