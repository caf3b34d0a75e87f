#include "ui/land/map_preview.h"

#include "core/base/text.h"
#include "ui/toolkit/theme.h"

#include <QPainter>

namespace holm::ui {

QRectF paintFitted(QPainter& painter, const QRectF& bounds, const QImage& picture) {
    constexpr double kCorner = 6;
    if (picture.isNull()) {
        fillRounded(painter, bounds, kCorner, faded(Qt::gray, 0.15));
        return bounds;
    }
    QRectF place({}, QSizeF(picture.size()).scaled(bounds.size(), Qt::KeepAspectRatio));
    place.moveCenter(bounds.center());
    place = place.toRect();
    QBrush brush(picture);
    brush.setTransform(QTransform::fromTranslate(place.x(), place.y())
                           .scale(place.width() / picture.width(), place.height() / picture.height()));
    painter.setRenderHint(QPainter::Antialiasing);
    // A picture with a pixel for each cell keeps its cells sharp.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < 2 * picture.width());
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(place, kCorner, kCorner);
    return place;
}

MapPreview::MapPreview() {
    setObjectName("preview");
    setAccessibleName(Tr::tr("Preview"));
    setMinimumSize(160, 130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapPreview::setPicture(const QImage& picture) {
    picture_ = picture;
    update();
}

void MapPreview::setCaption(const QString& caption) {
    caption_ = caption;
    setAccessibleDescription(caption);
    update();
}

void MapPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF place = paintFitted(painter, rect(), picture_);
    if (caption_.isEmpty())
        return;
    const QRectF room(24, 0, width() - 48, place.bottom() - 16);
    const int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    fillRounded(painter,
                QFontMetricsF(font()).boundingRect(room, flags, caption_).marginsAdded({12, 6, 12, 6}), 8,
                faded(palette().window().color(), 0.92));
    painter.setPen(palette().windowText().color());
    painter.drawText(room, flags, caption_);
}

void MapPreview::resizeEvent(QResizeEvent*) {
    if (resized)
        resized();
}

} // namespace holm::ui
