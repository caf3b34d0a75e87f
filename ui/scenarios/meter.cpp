#include "ui/scenarios/meter.h"

#include "core/base/text.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/toolkit/theme.h"

#include <QPainter>

namespace holm::ui {
namespace {

constexpr int kBarHeight = 6;
constexpr int kBarGap = 4;
constexpr double kTrackOpacity = 0.2;

} // namespace

Meter::Meter(const QString& objectName) : caption_(lineLabel("caption")), figure_(boldLabel("figure")) {
    setObjectName(objectName);
    caption_->setMinimumWidth(1);
    layOut(this, hbox({{caption_, 1}, figure_}), {0, 0, 0, kBarGap + kBarHeight});
}

void Meter::display(const QString& caption, const QString& figure, double share) {
    caption_->setText(caption);
    figure_->setText(share < 1 ? figure : u"✓ "_s + figure);
    share_ = share;
    update();
}

QSize Meter::sizeHint() const {
    // The same for any usual figure, so that the strip stands still while the city runs.
    return {caption_->sizeHint().width() + figure_->fontMetrics().horizontalAdvance(u"  ✓ 000,000"_s),
            QWidget::sizeHint().height()};
}

void Meter::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const auto drawBar = [&](double share, const QColor& colour) {
        fillRounded(painter, QRectF(0, height() - kBarHeight, width() * share, kBarHeight), kBarHeight / 2.0,
                    colour);
    };
    const QColor muted = palette().color(kMutedRole);
    drawBar(1, faded(muted, kTrackOpacity));
    drawBar(share_, share_ < 1 ? muted : palette().color(QPalette::Active, QPalette::Highlight));
}

} // namespace holm::ui
