#include "ui/scenarios/step_dots.h"

#include "core/base/text.h"

#include <QPainter>

namespace holm::ui {
namespace {

constexpr int kPitch = 18;
constexpr double kRadius = 6.5;
constexpr std::array<QPointF, 3> kTick{{{-3.2, 0.2}, {-1, 2.5}, {3.2, -2.3}}};

} // namespace

StepDots::StepDots() {
    setObjectName("guideSteps");
}

void StepDots::setSteps(const std::vector<GuideStep>& steps, int current) {
    current_ = current;
    count_ = static_cast<int>(steps.size());
    QStringList titles;
    for (const GuideStep& step : steps)
        titles << (titles.size() < current ? u"✓ "_s : u"○ "_s) + step.title;
    setToolTip(titles.join(u'\n'));
    setAccessibleName(Tr::tr("Step %1 of %2").arg(current + 1).arg(steps.size()));
    setMinimumSize(kPitch * count_, kPitch);
    update();
}

void StepDots::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.translate(kRadius + 1, height() / 2.0);
    for (int step = 0; step < count_; ++step) {
        painter.setPen(step <= current_ ? QPen(accent, 2) : QPen(palette().placeholderText(), 1));
        painter.setBrush(step < current_ ? QBrush(accent) : QBrush());
        painter.drawEllipse(QPointF(), kRadius, kRadius);
        if (step < current_) {
            painter.setPen(
                QPen(palette().highlightedText(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(kTick.data(), kTick.size());
        }
        painter.translate(kPitch, 0);
    }
}

} // namespace holm::ui
