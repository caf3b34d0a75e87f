#include "ui/tools/tool_button.h"

#include "core/base/text.h"
#include "ui/toolkit/theme.h"

#include <QAction>
#include <QStyleOption>
#include <QStylePainter>

namespace holm::ui {
namespace {

constexpr int kSmallestPicture = 22;
constexpr int kLargestPicture = 44;
constexpr int kPadding = 3;

} // namespace

ToolButton::ToolButton(QAction* action, const QString& objectName) {
    setObjectName(objectName);
    setDefaultAction(action);
    setAutoRaise(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
    setAccessibleName(action->iconText());
}

void ToolButton::setPrice(const QString& price, bool hasPriceLine) {
    hasPriceLine_ = hasPriceLine;
    price_ = price;
    setAccessibleDescription(price);
    setMaximumHeight(sizeHint().height() + kLargestPicture - kSmallestPicture + 2 * kPadding);
    updateGeometry();
    update();
}

QFont ToolButton::smallFont() const {
    return scaledFont(font(), 0.86);
}

int ToolButton::textHeight() const {
    return (hasPriceLine_ ? 2 : 1) * (QFontMetrics(smallFont()).height() - 1);
}

QSize ToolButton::sizeHint() const {
    return {2 * kSmallestPicture, kSmallestPicture + textHeight() + 2 * kPadding};
}

void ToolButton::paintEvent(QPaintEvent*) {
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    option.icon = {};
    option.text.clear();
    painter.drawComplexControl(QStyle::CC_ToolButton, option);

    const int room = height() - textHeight() - 2 * kPadding;
    const int side = std::min({room - (room - kSmallestPicture) / 4, width() * 3 / 5, kLargestPicture}) & ~1;
    const QRect picture((width() - side) / 2, kPadding + (room - side) / 2, side, side);
    icon().paint(&painter, picture);

    painter.setFont(smallFont());
    const QFontMetrics metrics = painter.fontMetrics();
    QRect line(1, picture.bottom() + 2, width() - 2, metrics.height());
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(line, Qt::AlignCenter,
                     metrics.elidedText(defaultAction()->iconText(), Qt::ElideRight, line.width()));
    painter.setPen(palette().color(kMutedRole));
    painter.drawText(line.translated(0, metrics.height() - 1), Qt::AlignCenter, price_);

    const QKeyCombination key = defaultAction()->shortcut()[0];
    const QString shift = key.keyboardModifiers().testFlag(Qt::ShiftModifier) ? u"⇧"_s : QString();
    painter.setFont(scaledFont(font(), 0.76));
    const QString keys = shift + QKeySequence(key.key()).toString(QKeySequence::NativeText);
    const int left = std::min(picture.right() + 4, width() - painter.fontMetrics().horizontalAdvance(keys));
    painter.drawText(QPoint(left, picture.top() + painter.fontMetrics().ascent() - 1), keys);
}

} // namespace holm::ui
