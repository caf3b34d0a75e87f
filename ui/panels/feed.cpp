#include "ui/panels/feed.h"

#include "ui/panels/panels.h"
#include "ui/toolkit/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace holm::ui {
namespace {

constexpr QMargins kPadding{30, 7, 12, 7};

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(Feed* feed) : QStyledItemDelegate(feed), feed_(feed) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = feed_->viewport()->width();
        const QRect room = QRect(0, 0, width, 1000).marginsRemoved(kPadding);
        const int text =
            option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {width, kPadding.top() + text + option.fontMetrics.height() + 1 + kPadding.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Feed::Entry& entry = feed_->entries()[index.row()];
        const QPalette& palette = option.palette;
        const QRect card = option.rect.adjusted(6, 1, -4, -1);
        if (option.state & QStyle::State_Selected)
            fillRounded(*painter, card, 7, faded(palette.highlight().color(), 0.16));
        else if (option.state & QStyle::State_MouseOver && (entry.place || entry.overlay))
            fillRounded(*painter, card, 7, faded(palette.text().color(), 0.06));

        const QRect text = option.rect.marginsRemoved(kPadding);
        const QRectF dot(card.left() + 8, text.top() + option.fontMetrics.height() / 2.0 - 4, 8, 8);
        // An alarm differs in shape as well as in colour.
        fillRounded(*painter, dot, entry.tone == kBadRole ? 1 : 4, palette.color(entry.tone));
        painter->save();
        painter->setPen(palette.windowText().color());
        painter->drawText(text, Qt::TextWordWrap, entry.text);
        painter->setFont(scaledFont(option.font, 0.9));
        painter->setPen(palette.color(kMutedRole));
        painter->drawText(text, Qt::AlignBottom,
                          painter->fontMetrics().elidedText(entry.detail, Qt::ElideMiddle, text.width()));
        painter->restore();
    }

private:
    Feed* feed_;
};

} // namespace

Feed::Feed(const QString& objectName, const QString& accessibleName, QString placeholder)
    : placeholder_(std::move(placeholder)) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setItemDelegate(new EntryDelegate(this));
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::clicked, this, &Feed::pickCurrent);
}

void Feed::setEntries(std::vector<Entry> entries) {
    if (entries == entries_)
        return;
    const bool hasCurrent = currentRow() >= 0;
    const std::int64_t current = hasCurrent ? entries_[currentRow()].id : 0;
    setCurrentRow(-1);
    entries_ = std::move(entries);
    while (count() > std::ssize(entries_))
        delete item(count() - 1);
    setAutoScroll(false);
    for (int row = 0; const Entry& entry : entries_) {
        QListWidgetItem* line = row < count() ? item(row) : new QListWidgetItem(this);
        line->setText(entry.text);
        line->setData(Qt::AccessibleDescriptionRole, entry.detail);
        if (hasCurrent && entry.id == current)
            setCurrentRow(row);
        ++row;
    }
    setAutoScroll(true);
    scheduleDelayedItemsLayout();
}

void Feed::paintEvent(QPaintEvent* event) {
    if (count() > 0)
        return QListWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(palette().color(kMutedRole));
    painter.drawText(viewport()->rect().marginsRemoved(kPanelMargins), Qt::TextWordWrap, placeholder_);
}

void Feed::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pickCurrent();
    else
        QListWidget::keyPressEvent(event);
}

void Feed::pickCurrent() {
    // A copy, since a listener may refill the list.
    if (currentRow() >= 0)
        emit picked(Entry(entries_[currentRow()]));
}

} // namespace holm::ui
