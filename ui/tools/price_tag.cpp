#include "ui/tools/price_tag.h"

#include "core/base/text.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/theme.h"

#include <QBoxLayout>

namespace holm::ui {
namespace {

constexpr int kGap = 26;
constexpr int kWidestReason = 260;

} // namespace

PriceTag::PriceTag(QWidget* map)
    : MapCard(map), price_(lineLabel("priceTagPrice")), reason_(lineLabel("priceTagReason")) {
    setObjectName(u"priceTag"_s);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    reason_->setWordWrap(true);
    QFont bold;
    bold.setBold(true);
    price_->setFont(bold);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(1);
    column->addWidget(price_);
    column->addWidget(reason_);
    hide();
}

void PriceTag::say(const QString& price, const QString& reason, bool isRefused, QPoint start,
                   QPoint pointer) {
    price_->setText(price);
    reason_->setText(reason);
    if (price.isEmpty() && reason.isEmpty())
        return hide();
    price_->setVisible(!price.isEmpty());
    reason_->setVisible(!reason.isEmpty());
    const QRect text = fontMetrics().boundingRect(0, 0, kWidestReason, 0, Qt::TextWordWrap, reason);
    reason_->setFixedSize(text.size() + QSize(2, 0));
    reason_->setForegroundRole(isRefused ? kBadRole : kMutedRole);
    layout()->activate();
    resize(sizeHint());

    const auto beside = [](int from, int place, int side, int room) {
        const int before = place - kGap - side;
        const int after = place + kGap;
        const bool goesBefore = place < from ? before >= 0 : after + side > room;
        return std::max(0, std::min(goesBefore ? before : after, room - side));
    };
    move(beside(start.x(), pointer.x(), width(), parentWidget()->width()),
         beside(start.y(), pointer.y(), height(), parentWidget()->height()));
    raise();
    show();
}

} // namespace holm::ui
