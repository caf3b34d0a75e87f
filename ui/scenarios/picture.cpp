#include "ui/scenarios/picture.h"

#include <QPainter>

namespace holm::ui {
namespace {

constexpr double kCornerRadius = 6;

} // namespace

QPixmap framed(const QImage& image, QSize size, double pixelRatio) {
    QPixmap pixmap(size * pixelRatio);
    pixmap.fill(Qt::transparent);
    if (!image.isNull()) {
        const QImage scaled =
            image.scaled(pixmap.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(scaled);
        painter.setBrushOrigin(pixmap.rect().center() - scaled.rect().center());
        painter.drawRoundedRect(pixmap.rect(), kCornerRadius * pixelRatio, kCornerRadius * pixelRatio);
    }
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

void FramedPicture::setImage(const QImage& image) {
    image_ = image;
    update();
}

void FramedPicture::paintEvent(QPaintEvent*) {
    QPainter(this).drawPixmap(0, 0, framed(image_, size(), devicePixelRatioF()));
}

} // namespace holm::ui
