#include "ui/charts/scrubber.h"

#include "core/base/text.h"
#include "ui/charts/chart_style.h"
#include "ui/toolkit/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace holm::ui::charts {
namespace {

constexpr double kHandleRadius = 6;
constexpr double kTrackTop = 7;
constexpr double kTrackHeight = 4;
constexpr int kLabelTop = 14;
constexpr double kLabelType = 0.85;
constexpr std::array kScrubKeys{Qt::Key_Left, Qt::Key_Right,  Qt::Key_Home,
                                Qt::Key_End,  Qt::Key_PageUp, Qt::Key_PageDown};

} // namespace

Scrubber::Scrubber() {
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setToolTip(Tr::tr("Drag to look at any month since you opened the city."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setRange(0, 0);
    connect(this, &QAbstractSlider::actionTriggered, this, [this] {
        emit movedTo(sliderPosition() == maximum() ? last_ : first_ + sliderPosition() * monthsPerStep_);
    });
}

QSize Scrubber::sizeHint() const {
    return {120, kLabelTop + QFontMetrics(scaledFont(font(), kLabelType)).height()};
}

void Scrubber::showTimeline(const Timeline& timeline, Timeline::Month handle) {
    const City& present = *timeline.present();
    const RuleSet& rules = present.rules();
    first_ = timeline.firstMonth();
    last_ = timeline.presentMonth();
    forks_ = timeline.forks();
    monthsPerYear_ = static_cast<double>(rules.ticksPerYear) / rules.ticksPerRecord;
    // The years are those of the city that is shown: its date may have been set since, or later on.
    const Tick start = timeline.dateOf(handle) - timeline.ticksUntil(handle);
    years_ = {rules.yearAt(start + timeline.ticksUntil(first_)),
              rules.yearAt(start + timeline.ticksUntil(last_))};
    lastYear_ = rules.yearAt(start + last_ * rules.ticksPerRecord);
    monthsPerStep_ = 1 + (last_ - first_) / (std::numeric_limits<int>::max() / 2);
    setPageStep(static_cast<int>(monthsPerYear_));
    setRange(0, static_cast<int>((last_ - first_) / monthsPerStep_));
    setValue(static_cast<int>((handle - first_) / monthsPerStep_));
    setEnabled(last_ > first_);
    update();
}

QRectF Scrubber::track() const {
    return {kHandleRadius + 2, kTrackTop, width() - 2 * (kHandleRadius + 2), kTrackHeight};
}

double Scrubber::xOf(double month) const {
    const auto length = static_cast<double>(last_ - first_);
    return track().left() +
           track().width() * (length > 0 ? (month - static_cast<double>(first_)) / length : 1);
}

QPoint Scrubber::pointOf(Timeline::Month month) const {
    return QPointF(xOf(static_cast<double>(month)), track().center().y()).toPoint();
}

std::vector<Scale::Notch> Scrubber::years() const {
    constexpr double kSlack = 1e-6;
    return timeScale({years_.from - kSlack, years_.to + kSlack}, track().width()).notches;
}

void Scrubber::paintYears(QPainter& painter) const {
    painter.setFont(scaledFont(font(), kLabelType));
    painter.setPen(palette().color(kMutedRole));
    for (const Scale::Notch& notch : years()) {
        const double x = xOf(static_cast<double>(last_) - (lastYear_ - notch.value) * monthsPerYear_);
        const double textWidth = painter.fontMetrics().horizontalAdvance(notch.label);
        painter.drawText(QPointF(std::max(0.0, std::min(x - textWidth / 2, width() - textWidth)),
                                 kLabelTop + painter.fontMetrics().ascent()),
                         notch.label);
    }
}

void Scrubber::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const ChartStyle style(palette(), font());
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    QRectF bar = track();
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.faded(0.2));
    painter.drawRoundedRect(bar, 2, 2);
    if (!isEnabled())
        return;
    bar.setRight(xOf(static_cast<double>(first_ + value() * monthsPerStep_)));
    painter.setBrush(accent);
    painter.drawRoundedRect(bar, 2, 2);

    painter.setPen(QPen(accent, 1.6, Qt::SolidLine, Qt::RoundCap));
    for (const Timeline::Month fork : forks_) {
        const QPointF root(xOf(static_cast<double>(fork)), bar.top() + 1);
        painter.drawPolyline(QPolygonF{root, root + QPointF(5, -5.5), root + QPointF(12, -5.5)});
    }
    paintYears(painter);
    painter.setPen(QPen(accent, 2));
    painter.setBrush(hasFocus() ? accent : style.paper);
    painter.drawEllipse(QPointF(bar.right(), bar.center().y()), kHandleRadius - 1, kHandleRadius - 1);
}

bool Scrubber::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        std::ranges::count(kScrubKeys, static_cast<QKeyEvent*>(event)->key()) > 0) {
        event->accept();
        return true;
    }
    return QAbstractSlider::event(event);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - track().left()) / track().width();
    if (isSliderDown())
        setSliderPosition(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
}

void Scrubber::mouseReleaseEvent(QMouseEvent*) {
    setSliderDown(false);
}

} // namespace holm::ui::charts
