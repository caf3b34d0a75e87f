#include "ui/map/map_card.h"

#include <QEvent>
#include <QPainter>

namespace holm::ui {

MapCard::MapCard(QWidget* map) : QWidget(map) {
    setCursor(Qt::ArrowCursor);
}

void MapCard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor paper = palette().color(QPalette::Window);
    paper.setAlpha(248);
    painter.setPen(QColor(0, 0, 0, 60));
    painter.setBrush(paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

bool MapCard::event(QEvent* event) {
    // A click on a card must not build on the map beneath it.
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    return isPress || QWidget::event(event);
}

} // namespace holm::ui
