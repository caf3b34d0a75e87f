#include "ui/top_bar/gauge.h"

#include "core/base/text.h"
#include "ui/render/palette.h"
#include "ui/toolkit/theme.h"
#include "ui/workspace/actions.h"

#include <QPainter>

namespace holm::ui {
namespace {

constexpr QSize kSize{104, 38};
constexpr double kLetterWidth = 14;
constexpr double kThickness = 6;

/// Where the bar starts and ends, as shares of its track.
std::pair<double, double> extentOf(const GaugeBar& bar) {
    if (bar.target)
        return {0, std::clamp(bar.value / (2 * *bar.target), 0.0, 1.0)};
    const double end = std::clamp((1 + bar.value) / 2, 0.0, 1.0);
    return {std::min(0.5, end), std::max(0.5, end)};
}

} // namespace

Gauge::Gauge() {
    setObjectName("gauge");
    setAccessibleName(Tr::tr("Demand"));
    setFixedSize(kSize);
}

void Gauge::setBars(std::vector<GaugeBar> bars) {
    bars_ = std::move(bars);
    QStringList lines;
    letters_.clear();
    for (const GaugeBar& bar : bars_) {
        lines.append(bar.explanation);
        letters_.append(QString::fromLatin1(bar.kind->shortcut));
    }
    setAccessibleDescription(lines.join(u"\n\n"_s));
    setToolTip(plainToolTip(accessibleDescription()));
    update();
}

void Gauge::paintEvent(QPaintEvent*) {
    if (bars_.empty())
        return;
    QPainter painter(this);
    const double pitch = height() / static_cast<double>(bars_.size());
    QFont letters = font();
    letters.setPixelSize(std::min(10, static_cast<int>(pitch) - 1));
    letters.setBold(true);
    painter.setFont(letters);
    painter.setPen(palette().color(kMutedRole));

    QRectF track(kLetterWidth, (pitch - kThickness) / 2, width() - kLetterWidth, kThickness);
    for (qsizetype row = 0; const GaugeBar& bar : bars_) {
        painter.drawText(QRectF(0, track.center().y() - pitch, kLetterWidth - 3, 2 * pitch), Qt::AlignCenter,
                         letters_[row++]);
        fillRounded(painter, track, kThickness / 2, faded(palette().text().color(), 0.1));
        const auto [from, to] = extentOf(bar);
        fillRounded(painter, track.adjusted(from * track.width(), 0, (to - 1) * track.width(), 0),
                    kThickness / 2, render::colourOf(*bar.kind));
        if (bar.capped)
            painter.fillRect(track.adjusted(track.width() / 2 + 2, 0, -2, 0),
                             QBrush(palette().color(kBadRole), Qt::BDiagPattern));
        track.translate(0, pitch);
    }
    painter.fillRect(QRectF(track.center().x() - 0.5, 1, 1, height() - 2), palette().color(kMutedRole));
}

} // namespace holm::ui
