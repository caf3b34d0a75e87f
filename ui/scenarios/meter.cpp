#include "ui/scenarios/meter.h"

#include "core/base/text.h"
#include "ui/render/icons.h"
#include "ui/scenarios/controls.h"

#include <QGridLayout>
#include <QProgressBar>

namespace holm::ui {
namespace {

constexpr int kBarHeight = 6;
constexpr int kBarSteps = 200;

} // namespace

Meter::Meter(const QString& objectName)
    : caption_(lineLabel("caption")), figure_(boldLabel("figure")), tick_(new QLabel),
      bar_(new QProgressBar) {
    setObjectName(objectName);
    bar_->setRange(0, kBarSteps);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(kBarHeight);
    caption_->setMinimumWidth(1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(caption_, 0, 0);
    grid->addWidget(tick_, 0, 1);
    grid->addWidget(figure_, 0, 2);
    grid->addWidget(bar_, 1, 0, 1, 3);
    grid->setColumnStretch(0, 1);
}

void Meter::display(const QString& caption, const QString& figure, double share) {
    caption_->setText(caption);
    figure_->setText(figure);
    tick_->setPixmap(share < 1 ? QPixmap() : render::icon(u"check"_s).pixmap(fontMetrics().ascent()));
    bar_->setValue(static_cast<int>(share * kBarSteps));
    bar_->setAccessibleName(caption);
    setToolTip(caption);
}

QSize Meter::sizeHint() const {
    // The same for any usual figure, so that the strip stands still while the city runs.
    return {caption_->sizeHint().width() + figure_->fontMetrics().horizontalAdvance(u"0000000000"_s),
            QWidget::sizeHint().height()};
}

} // namespace holm::ui
