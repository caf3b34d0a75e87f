#pragma once

#include <QImage>
#include <QWidget>

namespace holm::ui {

/// The middle of the image, scaled to fill `size`, with round corners.
QPixmap framed(const QImage& image, QSize size, double pixelRatio);

/// Shows an image that way, at whatever size it is given.
class FramedPicture : public QWidget {
public:
    void setImage(const QImage& image);

    QSize sizeHint() const override { return {520, 360}; }
    QSize minimumSizeHint() const override { return {300, 60}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
};

} // namespace holm::ui
