#include "ui/top_bar/readout.h"

#include "ui/toolkit/theme.h"

#include <QPainter>

namespace holm::ui {
namespace {

constexpr int kWidestCaption = 130;
constexpr int kWidthStep = 12;

} // namespace

Readout::Readout(const QString& objectName) : captionFont_(scaledFont(font(), 0.88)) {
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setFont(scaledFont(font(), 1.2, QFont::Bold));
    setContentsMargins(0, QFontMetrics(captionFont_).height(), 0, 0);
    setFixedHeight(contentsMargins().top() + fontMetrics().height() + 1);
    forgetWidth();
}

void Readout::display(const QString& caption, const QString& figure) {
    const QFontMetrics small(captionFont_);
    if (const QString elided = small.elidedText(caption.simplified(), Qt::ElideRight, kWidestCaption);
        elided != caption_) {
        caption_ = elided;
        update();
    }
    setText(figure);
    if (const int needed =
            std::max(small.horizontalAdvance(caption_), fontMetrics().horizontalAdvance(figure));
        needed >= width())
        setFixedWidth(needed + kWidthStep);
}

void Readout::forgetWidth() {
    setFixedWidth(kWidthStep);
}

void Readout::paintEvent(QPaintEvent* event) {
    QLabel::paintEvent(event);
    QPainter painter(this);
    painter.setFont(captionFont_);
    painter.setPen(palette().color(kMutedRole));
    painter.drawText(rect(), Qt::AlignTop, caption_);
}

} // namespace holm::ui
