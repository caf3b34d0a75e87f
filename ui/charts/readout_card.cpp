#include "ui/charts/readout_card.h"

#include <QPainter>

namespace holm::ui::charts {
namespace {

constexpr int kPadding = 8;
constexpr int kColumnGap = 14;
constexpr int kAsideGap = 6;
constexpr int kDotRoom = 14;
constexpr int kLeading = 2;
constexpr int kWidestLabel = 170;
constexpr int kWidestEvent = 320;

} // namespace

ReadoutCard::ReadoutCard(QWidget* parent) : QWidget(parent), style_(palette(), font()) {
    setObjectName("chart-readout");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void ReadoutCard::setReadout(Readout readout, const ChartStyle& style) {
    readout_ = std::move(readout);
    style_ = style;
    const QFontMetrics plain(style.font);
    const QFontMetrics bold(style.boldFont());
    labelWidth_ = bold.horizontalAdvance(readout_.title);
    widths_.assign(std::max<qsizetype>(1, readout_.columns.size()), {});
    for (const Readout::Row& row : readout_.rows) {
        labelWidth_ =
            std::max(labelWidth_, kDotRoom + std::min(kWidestLabel, plain.horizontalAdvance(row.label) + 2));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const auto& [value, aside] = row.cells[column];
            ColumnWidths& widths = widths_[column];
            widths.value = std::max(widths.value, bold.horizontalAdvance(value));
            if (!aside.isEmpty())
                widths.aside = std::max(widths.aside, kAsideGap + plain.horizontalAdvance(aside));
        }
    }
    int width = labelWidth_;
    for (qsizetype column = 0; ColumnWidths & widths : widths_) {
        widths.value =
            std::max(widths.value, plain.horizontalAdvance(readout_.columns.value(column++)) - widths.aside);
        width += kColumnGap + widths.value + widths.aside;
    }
    for (const QString& event : std::as_const(readout_.events))
        width = std::max(width, std::min(kWidestEvent, plain.horizontalAdvance(event) + 2));
    const auto lines = static_cast<int>(1 + std::ssize(readout_.rows) + readout_.events.size());
    resize(width + 2 * kPadding, lines * (plain.height() + kLeading) + 2 * kPadding - kLeading);
    setAccessibleName(readout_.text());
    update();
}

void ReadoutCard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(style_.faded(0.25));
    painter.setBrush(style_.faded(0.02));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const QFontMetrics plain(style_.font);
    int top = kPadding;
    const auto write = [&](int left, int width, Qt::Alignment alignment, const QString& text, bool isBold,
                           const QColor& colour) {
        painter.setFont(isBold ? style_.boldFont() : style_.font);
        painter.setPen(colour);
        painter.drawText(QRect(left, top, width, plain.height()),
                         static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip, text);
    };
    const auto forEachColumn = [&](auto visit) {
        int left = kPadding + labelWidth_ + kColumnGap;
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            visit(column, left, widths_[column]);
            left += widths_[column].value + widths_[column].aside + kColumnGap;
        }
        top += plain.height() + kLeading;
    };

    write(kPadding, labelWidth_, Qt::AlignLeft, readout_.title, true, style_.ink);
    forEachColumn([&](std::size_t column, int left, ColumnWidths widths) {
        write(left, widths.value + widths.aside, Qt::AlignRight, readout_.columns.value(column), false,
              style_.mutedInk());
    });
    for (const Readout::Row& row : readout_.rows) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(row.colour);
        painter.drawEllipse(QPointF(kPadding + 4, top + plain.height() / 2.0), 4, 4);
        write(kPadding + kDotRoom, labelWidth_, Qt::AlignLeft,
              plain.elidedText(row.label, Qt::ElideRight, kWidestLabel), false, style_.ink);
        forEachColumn([&](std::size_t column, int left, ColumnWidths widths) {
            write(left, widths.value, Qt::AlignRight, row.cells[column].value, true, style_.ink);
            write(left + widths.value, widths.aside, Qt::AlignRight, row.cells[column].aside, false,
                  style_.mutedInk());
        });
    }
    for (const QString& event : std::as_const(readout_.events)) {
        write(kPadding, width(), Qt::AlignLeft, plain.elidedText(event, Qt::ElideLeft, kWidestEvent), false,
              style_.mutedInk());
        top += plain.height() + kLeading;
    }
}

} // namespace holm::ui::charts
