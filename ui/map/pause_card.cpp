#include "ui/map/pause_card.h"

#include "core/base/text.h"
#include "ui/map/map_view.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"

#include <QBoxLayout>

namespace holm::ui {
namespace {

/// Empty for the events that open a panel or a dialog of their own.
QString pauseReasonOf(const Event& event, const City& city) {
    const QString date = city.rules().dateText(city.tick);
    if (event.kind == TickEvent::Disaster && event.place)
        return Tr::tr("Paused in %1 for a disaster at %2, %3.")
            .arg(date)
            .arg(event.place->x)
            .arg(event.place->y);
    if (event.kind == TickEvent::Collapse)
        return Tr::tr("Paused in %1: the population has fallen from %2 to %3.")
            .arg(date, numberText(std::llround(event.peak)),
                 numberText(std::llround(city.simulation().population())));
    if (event.kind == TickEvent::MoneyShort)
        return Tr::tr("Paused in %1: the treasury is empty.").arg(date);
    return {};
}

} // namespace

PauseCard::PauseCard(Workspace& workspace, MapView& map)
    : MapCard(&map), reason_(plainLabel()), showPlace_(pushButton("showPausePlace", Tr::tr("Show Me"))) {
    setObjectName(u"pauseCard"_s);
    reason_->setObjectName(u"pauseReason"_s);
    QToolButton* close = iconButton("closePauseCard", u"close"_s, Tr::tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 6, 6);
    row->addWidget(reason_, 1);
    row->addWidget(showPlace_);
    row->addWidget(close);
    hide();

    Document& document = workspace.document();
    connect(&document, &Document::pausedFor, this,
            [this, &document](const Event& event) { explain(event, document.city()); });
    connect(&document, &Document::clockChanged, this, &QWidget::hide);
    connect(&document, &Document::advanced, this, &QWidget::hide);
    connect(&document, &Document::travelled, this, &QWidget::hide);
    connect(&document, &Document::opened, this, &QWidget::hide);
    connect(&document, &Document::undone, this, [this](Tick ticks) { setHidden(isHidden() || ticks > 0); });
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(showPlace_, &QPushButton::clicked, this,
            [this, &view = workspace.view()] { view.jumpTo(place_); });
    connect(&map, &MapView::resized, this, &PauseCard::place);
}

void PauseCard::explain(const Event& event, const City& city) {
    reason_->setText(pauseReasonOf(event, city));
    place_ = event.place.value_or(CellPos{});
    showPlace_->setVisible(event.place.has_value());
    place();
    setVisible(!reason_->text().isEmpty());
    raise();
}

void PauseCard::place() {
    // Clear of the zoom buttons.
    constexpr int kSideRoom = 5 * kMargin;
    const QSize map = parentWidget()->size();
    layout()->activate();
    const int oneLine = sizeHint().width() - reason_->sizeHint().width() +
                        reason_->fontMetrics().horizontalAdvance(reason_->text()) + kMargin;
    const int width = std::min(oneLine, map.width() - 2 * kSideRoom);
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((map.width() - width) / 2, map.height() - kMargin - height, width, height);
}

} // namespace holm::ui
