#include "ui/render/icons.h"

#include "core/base/text.h"
#include "ui/render/art/canvas.h"
#include "ui/render/art/emblems.h"
#include "ui/render/image.h"
#include "ui/render/palette.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <functional>

namespace holm::render {
namespace {

/// Draws an icon afresh for each size in device pixels, so that it is never scaled.
class DrawnIcon final : public QIconEngine {
public:
    /// Gives a square picture with this side.
    using Draw = std::function<QImage(int side)>;
    enum class Ink { Own, Text };

    DrawnIcon(Draw draw, Ink ink) : draw_(std::move(draw)), ink_(ink) {}

    QIconEngine* clone() const override { return new DrawnIcon(draw_, ink_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const int side = std::min(size.width(), size.height());
        if (side <= 0)
            return {};
        const QColor ink = inkFor(mode);
        QPixmap& kept = kept_[{side, ink.rgba()}];
        if (kept.isNull()) {
            QImage image = draw_(side);
            QPainter painter(&image);
            painter.setCompositionMode(ink_ == Ink::Text ? QPainter::CompositionMode_SourceIn
                                                         : QPainter::CompositionMode_DestinationIn);
            painter.fillRect(image.rect(), ink);
            painter.end();
            kept = QPixmap::fromImage(std::move(image));
        }
        return kept;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        QRect square({}, QSize(1, 1).scaled(rect.size(), Qt::KeepAspectRatio));
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QSize actualSize(const QSize& size, QIcon::Mode, QIcon::State) override {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override {
        return {{16, 16}, {32, 32}, {48, 48}, {64, 64}, {128, 128}};
    }

private:
    QColor inkFor(QIcon::Mode mode) const {
        QColor ink = ink_ == Ink::Own
                         ? Qt::black
                         : QGuiApplication::palette().color(
                               mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        ink.setAlpha(mode == QIcon::Disabled ? 85 : ink_ == Ink::Text ? 225 : 255);
        return ink;
    }

    Draw draw_;
    Ink ink_;
    QHash<std::pair<int, QRgb>, QPixmap> kept_;
};

QIcon fromSvg(const QString& name, DrawnIcon::Ink ink) {
    const auto draw = [name](int side) {
        QImage image = transparentImage({side, side});
        QPainter painter(&image);
        QSvgRenderer(u":/icons/%1.svg"_s.arg(name)).render(&painter);
        return image;
    };
    return QIcon(new DrawnIcon(draw, ink));
}

} // namespace

QIcon icon(const QString& name) {
    return fromSvg(name, DrawnIcon::Ink::Text);
}

QIcon toolIcon(const Tool& tool, BuildingKinds kinds) {
    const auto draw = [=](int side) { return drawToolPicture(tool, kinds, side); };
    return QIcon(new DrawnIcon(draw, DrawnIcon::Ink::Own));
}

QIcon overlayIcon(const Overlay& overlay) {
    const QString name = u"overlay-"_s + QLatin1StringView(overlay.key);
    if (QFile::exists(u":/icons/%1.svg"_s.arg(name)))
        return icon(name);
    const auto draw = [&overlay](int side) {
        Layer patch(CellRect::square({}), side);
        QLinearGradient scale(0, 0, kCell, 0);
        for (const double share : {0.0, 0.5, 1.0})
            scale.setColorAt(share, colourOf(overlay, OverlayField::shadeOf(share)));
        patch.rounded(inset(kWholeCell, 4), 5, scale);
        return patch.take();
    };
    return QIcon(new DrawnIcon(draw, DrawnIcon::Ink::Own));
}

QIcon applicationIcon() {
    return fromSvg(u"holm"_s, DrawnIcon::Ink::Own);
}

} // namespace holm::render
