#include "ui/sandworm/field.h"

#include "core/base/text.h"
#include "ui/render/art/colours.h"
#include "ui/render/palette.h"
#include "ui/toolkit/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace holm::ui {
namespace {

using sandworm::kField;

/// The sea reaches this far beyond the field, to fill a wide screen.
constexpr CellPos kSea{64, 24};
/// A cell wider than the field, so that the shore cuts no rock. A cell of sea is in view around it.
constexpr CellRect kSandbank = kField.grown(1);
constexpr int kBurstFrames = 18;

// What follows is drawn in cells.

QPointF middleOf(CellPos pos) {
    return {pos.x + 0.5, pos.y + 0.5};
}

QColor shadow() {
    return faded(Qt::black, 0.16);
}

void paintWorm(QPainter& painter, const sandworm::Worm& worm) {
    const QColor skin = render::colourOf(Cover::Fire);
    QPolygonF spine;
    for (const CellPos segment : worm.segments)
        spine += middleOf(segment);
    painter.setPen(QPen(skin.darker(150), 0.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(spine);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shadow());
    for (const QPointF& point : spine)
        painter.drawEllipse(point + QPointF(0.1, 0.14), 0.48, 0.48);
    for (qsizetype i = spine.size() - 1; i > 0; --i) {
        painter.setBrush(i % 2 == 0 ? skin : skin.lighter(112));
        painter.drawEllipse(spine[i], 0.48, 0.46);
        painter.setBrush(faded(Qt::white, 0.35));
        painter.drawEllipse(spine[i] - QPointF(0.12, 0.16), 0.17, 0.12);
    }
    painter.setBrush(skin.darker(145));
    painter.drawEllipse(spine[0], 0.58, 0.55);
    for (const double side : {-0.22, 0.22}) {
        const QPointF eye = spine[0] + QPointF(0.2 * worm.heading.x, side);
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, 0.18, 0.18);
        painter.setBrush(Qt::black);
        painter.drawEllipse(eye + QPointF(0.06 * worm.heading.x, 0), 0.09, 0.09);
    }
}

void paintShooter(QPainter& painter, const sandworm::Game& game) {
    const QColor hull = render::kShopBlue;
    for (const CellPos shot : game.shots)
        fillRounded(painter, {middleOf(shot) - QPointF(0.12, 0.4), QSizeF(0.24, 1.1)}, 0.12,
                    hull.darker(150));
    const bool isBlinkedOut = game.phase == sandworm::Phase::Bitten && game.frames / 10 % 2 == 1;
    if (isBlinkedOut)
        return;
    const QPolygonF outline =
        QPolygonF({{0, -0.7}, {0.58, 0.48}, {0, 0.22}, {-0.58, 0.48}}).translated(middleOf(game.shooter));
    painter.setPen(Qt::NoPen);
    painter.setBrush(shadow());
    painter.drawPolygon(outline.translated(0.1, 0.14));
    painter.setBrush(hull.darker(125));
    painter.drawPolygon(outline);
    painter.setBrush(hull);
    painter.drawPolygon(QPolygonF({outline[0], outline[2], outline[3]}));
}

} // namespace

SandwormField::SandwormField(const sandworm::Game& game)
    : game_(game), ground_({kField.width + 2 * kSea.x, kField.height + 2 * kSea.y}, Ground::Water) {
    setObjectName("sandwormField");
    setAccessibleName(Tr::tr("Sandworm"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(260, 320);
    for (const CellPos pos : kSandbank)
        ground_.set(pos + kSea, {Ground::Sand});
    showFrame();
}

void SandwormField::showFrame() {
    for (const CellPos pos : kField)
        if (const Cell cell{game_.hasRock(pos) ? Ground::Rock : Ground::Sand}; ground_[pos + kSea] != cell)
            ground_.set(pos + kSea, cell);
    std::erase_if(bursts_, [](Burst& burst) { return ++burst.age >= kBurstFrames; });
    for (const sandworm::Hit& hit : game_.hits)
        bursts_.push_back({hit});
    update();
}

void SandwormField::setBanner(const QString& banner, const QString& hint) {
    hint_ = hint;
    banner_ = banner;
    setAccessibleDescription(banner);
    update();
}

render::Camera SandwormField::camera() const {
    const QSize pixels = size() * devicePixelRatio();
    const CellRect shown = kSandbank.grown(1);
    int side = 1;
    for (const double step : render::kZoomSteps)
        if (step * shown.width <= pixels.width() && step * shown.height <= pixels.height())
            side = std::max(side, static_cast<int>(step));
    const QSize margin = (pixels - QSize(kField.width, kField.height) * side) / 2;
    return {static_cast<double>(side), {margin.width(), margin.height()}, pixels};
}

CellPos SandwormField::cellAt(QPointF point) const {
    return camera().cellAt((point * devicePixelRatio()).toPoint());
}

QPoint SandwormField::pointOf(CellPos pos) const {
    return camera().rectOf(CellRect::square(pos)).center() / devicePixelRatio();
}

void SandwormField::paintEvent(QPaintEvent*) {
    const render::Camera field = camera();
    render::Camera sea = field;
    sea.origin = field.rectOf({-kSea.x, -kSea.y, 1, 1}).topLeft();
    QPainter painter(this);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    renderer_.paint(painter, sea, {.map = &ground_, .showsMarks = false, .pixelRatio = devicePixelRatio()});

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(field.origin);
    painter.scale(field.cellSize, field.cellSize);
    painter.setPen(QPen(shadow(), 0.08, Qt::DashLine));
    painter.drawLine(QLineF(0.5, sandworm::kShooterArea.y, kField.width - 0.5, sandworm::kShooterArea.y));
    for (const sandworm::Worm& worm : game_.worms)
        paintWorm(painter, worm);
    paintShooter(painter, game_);
    paintBursts(painter);
    painter.resetTransform();
    paintBanner(painter);
}

void SandwormField::paintBursts(QPainter& painter) const {
    constexpr int kCrumbs = 7;
    painter.setPen(Qt::NoPen);
    for (const auto& [hit, age] : bursts_) {
        const double progress = 1.0 * age / kBurstFrames;
        const bool isRock = hit.score == sandworm::kRockScore;
        const double reach = std::sqrt(progress) * (hit.score == sandworm::kHeadScore ? 2.2 : 1.2);
        painter.setBrush(
            faded(isRock ? render::colourOf(Ground::Rock).darker(130) : render::colourOf(Cover::Fire),
                  1 - progress * progress));
        for (int crumb = 0; crumb < kCrumbs; ++crumb) {
            const double angle = hit.pos.x + 2 * std::numbers::pi * crumb / kCrumbs;
            painter.drawEllipse(middleOf(hit.pos) + reach * QPointF(std::cos(angle), std::sin(angle)), 0.16,
                                0.16);
        }
    }
}

void SandwormField::paintBanner(QPainter& painter) const {
    if (banner_.isEmpty())
        return;
    const QFont large = scaledFont(font(), 2.4, QFont::DemiBold);
    const QRect words = QFontMetrics(large).boundingRect(rect(), Qt::AlignCenter, banner_);
    const int hintFlags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect below(32, words.bottom() + 4, width() - 64, height());
    const QRect hint = hint_.isEmpty() ? QRect() : fontMetrics().boundingRect(below, hintFlags, hint_);
    fillRounded(painter, words.united(hint).marginsAdded({32, 16, 32, 16}), 12,
                faded(palette().window().color(), 0.92));
    painter.setPen(palette().windowText().color());
    painter.drawText(below, hintFlags, hint_);
    painter.setFont(large);
    painter.drawText(rect(), Qt::AlignCenter, banner_);
}

} // namespace holm::ui
