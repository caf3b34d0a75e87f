#include "ui/workspace/toasts.h"

#include "core/base/text.h"
#include "ui/toolkit/theme.h"

#include <QAccessible>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QTimer>

namespace holm::ui {
namespace {

constexpr int kMostToasts = 3;
constexpr int kWidest = 520;
constexpr int kGap = 6;
constexpr int kMargin = 14;
constexpr QMargins kPadding{16, 9, 16, 9};
/// A toast stays for as long as it takes to notice it and read it.
constexpr int kNoticeMilliseconds = 3000;
constexpr int kMillisecondsPerLetter = 45;

/// Dark in either theme, since it lies on the map and not on the window.
class Toast : public QLabel {
public:
    Toast(const QString& message, Workspace::Tone tone, QWidget* parent)
        : QLabel(parent), fill_(tone == Workspace::Tone::Warning ? QColor(0xa3, 0x35, 0x28, 245)
                                                                 : QColor(0x20, 0x29, 0x30, 240)) {
        setObjectName("toast");
        setTextFormat(Qt::PlainText);
        setText(message);
        setWordWrap(true);
        setAlignment(Qt::AlignCenter);
        setContentsMargins(kPadding);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        QPalette colours;
        colours.setColor(QPalette::WindowText, Qt::white);
        setPalette(colours);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        fillRounded(painter, rect(), 9, fill_);
        painter.end();
        QLabel::paintEvent(event);
    }

private:
    QColor fill_;
};

} // namespace

Toasts::Toasts(QWidget& host) : QObject(&host), host_(host) {
    host.installEventFilter(this);
}

void Toasts::say(const QString& message, Workspace::Tone tone) {
    if (const auto same = std::ranges::find(shown_, message, &QLabel::text); same != shown_.end())
        delete shown_.takeAt(same - shown_.begin());
    if (shown_.size() == kMostToasts)
        delete shown_.takeFirst();

    auto* toast = new Toast(message, tone, host_.window());
    shown_ += toast;
    QTimer::singleShot(kNoticeMilliseconds + kMillisecondsPerLetter * static_cast<int>(message.size()), toast,
                       [this, toast] {
                           shown_.removeOne(toast);
                           toast->setParent(nullptr);
                           toast->deleteLater();
                           arrange();
                       });
    arrange();
    toast->show();
    QAccessibleEvent alert(toast, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toasts::clear() {
    qDeleteAll(std::exchange(shown_, {}));
}

bool Toasts::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        arrange();
    return false;
}

void Toasts::arrange() {
    const QPoint corner = host_.mapTo(host_.window(), QPoint());
    int top = corner.y() + kMargin;
    for (QLabel* toast : std::as_const(shown_)) {
        const QSize oneLine = toast->fontMetrics().size(0, toast->text()).grownBy(kPadding);
        const int width = std::min({oneLine.width() + 4, kWidest, host_.width() - 2 * kMargin});
        toast->setGeometry(corner.x() + (host_.width() - width) / 2, top, width,
                           toast->heightForWidth(width));
        top += toast->height() + kGap;
    }
}

} // namespace holm::ui
