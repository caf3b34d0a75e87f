#pragma once

#include <QImage>
#include <QWidget>

namespace holm::ui {

/// Draws `picture` as large as fits in `bounds`, with rounded corners, and returns where.
QRectF paintFitted(QPainter& painter, const QRectF& bounds, const QImage& picture);

/// A picture of a map, as large as fits, with a few words over it.
class MapPreview : public QWidget {
public:
    MapPreview();

    const QImage& picture() const { return picture_; }
    void setPicture(const QImage& picture);
    void setCaption(const QString& caption);
    /// The size of a picture that fills it, in device pixels.
    QSize pixelSize() const { return size() * devicePixelRatio(); }

    QSize sizeHint() const override { return {540, 450}; }

    /// Called after its size has changed.
    std::function<void()> resized;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QImage picture_;
    QString caption_;
};

} // namespace holm::ui
