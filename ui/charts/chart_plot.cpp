#include "ui/charts/chart_plot.h"

#include "core/base/text.h"
#include "ui/charts/annotations.h"
#include "ui/charts/readout_card.h"
#include "ui/workspace/actions.h"

#include <QMouseEvent>
#include <QToolTip>

namespace holm::ui::charts {
namespace {

constexpr double kZoomPerStep = 1.3;
constexpr double kWheelStep = 120;
constexpr double kPanPixelsPerStep = 40;
constexpr int kCardGap = 14;
constexpr std::array kKeys{Qt::Key_Left,  Qt::Key_Right, Qt::Key_Plus,
                           Qt::Key_Equal, Qt::Key_Minus, Qt::Key_Home};

bool isOurs(const QKeyEvent& event) {
    return std::ranges::count(kKeys, event.key()) > 0 &&
           !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
}

QString whyEmpty(const ChartContent& content) {
    if (content.cities.empty() || (content.measures.empty() && !content.availableMeasures().empty()))
        return Tr::tr("Choose what to show in the legend.");
    if (content.measures.empty())
        return Tr::tr("These rules keep no such figures.");
    const bool hasFigures = std::ranges::any_of(content.cities, [](const ChartCity& each) {
        return each.projection || each.city->history.size() > 1;
    });
    return hasFigures ? QString() : Tr::tr("The chart fills in as the city runs.");
}

} // namespace

ChartPlot::ChartPlot() {
    setObjectName("chart-plot");
    setAccessibleName(Tr::tr("Chart"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    setMinimumSize(240, 110);
}

ChartPlot::~ChartPlot() {
    delete card_;
}

void ChartPlot::setContent(ChartContent content) {
    if (content.alignment != content_.alignment)
        window_.setSpan(window_.span());
    content_ = std::move(content);
    redraw();
}

void ChartPlot::setSpan(std::optional<double> years) {
    window_.setSpan(years);
    redraw();
    emit spanChanged();
}

void ChartPlot::redraw() {
    if (!isVisible())
        return panels_.clear();
    setSceneRect(viewport()->rect());
    std::vector<PanelLayout> layouts;
    if (whyEmpty(content_).isEmpty())
        layouts = layOutPanels(content_, period(), viewport()->size(), chartStyle());
    panels_.resize(layouts.size());
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        if (!panels_[index])
            panels_[index] = std::make_unique<ChartPanel>(*scene(), chartStyle());
        panels_[index]->show(std::move(layouts[index]));
    }
    if (pointer_)
        pointAt(*pointer_);
    viewport()->update();
}

QPoint ChartPlot::pointOf(double time) const {
    if (panels_.empty())
        return {};
    const ChartPanel& panel = *panels_.front();
    return QPointF(panel.pointOf(time, 0).x(), panel.plotArea().center().y()).toPoint();
}

const ChartPanel* ChartPlot::panelNear(QPointF point) const {
    const auto found = std::ranges::min_element(panels_, {}, [&](const auto& panel) {
        const QRectF& frame = panel->layout().frame;
        return frame.contains(point) ? 0 : 1 + (frame.center() - point).manhattanLength();
    });
    return found == panels_.end() ? nullptr : found->get();
}

void ChartPlot::pointAt(QPointF point) {
    const ChartPanel* panel = panelNear(point);
    if (!panel)
        return hideCrosshair();
    pointer_ = point;
    const Period shown = period();
    crosshair_ = snapped(content_, std::clamp(panel->timeAt(point.x()), shown.from, shown.to));
    showReadout();
    viewport()->update();
}

void ChartPlot::showReadout() {
    if (!card_ || card_->parentWidget() != window()) {
        delete card_;
        card_ = new ReadoutCard(window());
    }
    const QPointF pointer = pointer_.value_or(QPointF());
    const ChartPanel& panel = *panelNear(pointer);
    const double reach = std::max(0.05, panel.timeAt(kMarkerPixels) - panel.timeAt(0));
    card_->setReadout(readoutAt(content_, crosshair_, reach, chartStyle()), chartStyle());

    const QRect plot(mapTo(window(), QPoint()), size());
    const int x = plot.left() + qRound(pointer.x());
    const QSize room = window()->size() - card_->size();
    QPoint corner(x + kCardGap, plot.top() + qRound(panel.plotArea().top()));
    // A table that would hide much of the plot goes above it.
    const bool fits = card_->width() < plot.width() / 2 && corner.y() + card_->height() < plot.bottom();
    if (!fits && content_.isComparing() && plot.top() > card_->height())
        corner = {x - card_->width() / 2, plot.top() - card_->height()};
    else if (corner.x() + card_->width() > plot.right())
        corner.setX(x - kCardGap - card_->width());
    card_->move(std::max(0, std::min(corner.x(), room.width())),
                std::max(0, std::min(corner.y(), room.height() - 2)));
    card_->show();
    card_->raise();
}

QString ChartPlot::toolTipAt(QPoint point) const {
    const ChartPanel* panel = panelNear(point);
    if (!panel || (point.y() >= panel->plotArea().top() && point.x() >= panel->plotArea().left()))
        return {};
    QStringList explanations;
    for (const Trace& trace : panel->layout().traces)
        explanations += explanationOf(*trace.measure);
    explanations.removeDuplicates();
    return plainToolTip(explanations.join(u"\n\n"));
}

void ChartPlot::hideCrosshair() {
    pointer_.reset();
    if (card_)
        card_->hide();
    viewport()->update();
}

void ChartPlot::zoom(double factor, QPointF about) {
    if (const ChartPanel* panel = panelNear(about)) {
        const Period shown = period();
        window_.zoom(factor, std::clamp(panel->timeAt(about.x()), shown.from, shown.to), content_.period());
        redraw();
        emit spanChanged();
    }
}

void ChartPlot::pan(double pixels, QPointF at) {
    if (const ChartPanel* panel = panelNear(at)) {
        window_.pan(panel->timeAt(pixels) - panel->timeAt(0), content_.period());
        redraw();
    }
}

bool ChartPlot::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (!isOurs(*static_cast<QKeyEvent*>(event)))
            break;
        event->accept();
        return true;
    case QEvent::PaletteChange:
    case QEvent::FontChange: panels_.clear(); [[fallthrough]];
    case QEvent::Show: redraw(); break;
    case QEvent::Hide:
    case QEvent::FocusOut: hideCrosshair(); break;
    default: break;
    }
    return QGraphicsView::event(event);
}

bool ChartPlot::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        hideCrosshair();
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = toolTipAt(help->pos());
        // The readout would lie under it.
        if (!text.isEmpty())
            hideCrosshair();
        QToolTip::showText(help->globalPos(), text, viewport());
        return true;
    }
    if (event->type() == QEvent::NativeGesture)
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture)
            zoom(std::exp(-pinch->value()), pinch->position());
    return QGraphicsView::viewportEvent(event);
}

void ChartPlot::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    redraw();
}

void ChartPlot::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, chartStyle().paper);
}

void ChartPlot::drawForeground(QPainter* painter, const QRectF&) {
    const ChartStyle style = chartStyle();
    if (panels_.empty()) {
        painter->setPen(style.mutedInk());
        painter->drawText(sceneRect(), Qt::AlignCenter | Qt::TextWordWrap, whyEmpty(content_));
    }
    for (const auto& panel : panels_) {
        annotate(*painter, *panel, content_, style);
        if (pointer_)
            paintCrosshair(*painter, *panel, content_, crosshair_, style);
    }
}

void ChartPlot::mousePressEvent(QMouseEvent* event) {
    isDragging_ = true;
    if (span())
        viewport()->setCursor(Qt::ClosedHandCursor);
    pointAt(event->position());
}

void ChartPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!isDragging_ || !pointer_ || !span())
        return pointAt(event->position());
    const QPointF before = *std::exchange(pointer_, event->position());
    pan(before.x() - event->position().x(), before);
}

void ChartPlot::mouseReleaseEvent(QMouseEvent*) {
    isDragging_ = false;
    viewport()->unsetCursor();
}

void ChartPlot::mouseDoubleClickEvent(QMouseEvent*) {
    setSpan({});
}

void ChartPlot::wheelEvent(QWheelEvent* event) {
    const QPointF steps = QPointF(event->angleDelta()) / kWheelStep;
    if (std::abs(steps.x()) > std::abs(steps.y()))
        pan(-steps.x() * kPanPixelsPerStep, event->position());
    else
        zoom(std::pow(kZoomPerStep, -steps.y()), event->position());
}

void ChartPlot::keyPressEvent(QKeyEvent* event) {
    if (!isOurs(*event) || panels_.empty())
        return event->ignore();
    const Period shown = period();
    const QPointF at = pointer_.value_or(pointOf(shown.to));
    if (event->key() == Qt::Key_Home)
        return setSpan({});
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return zoom(event->key() == Qt::Key_Minus ? kZoomPerStep : 1 / kZoomPerStep, at);
    const double direction = event->key() == Qt::Key_Left ? -1 : 1;
    if (event->modifiers() & Qt::ShiftModifier)
        return pan(direction * kPanPixelsPerStep, at);
    constexpr double kStepsAcross = 120;
    const ChartPanel& panel = *panelNear(at);
    const double time = panel.timeAt(at.x()) + direction * shown.length() / kStepsAcross;
    pointAt({panel.pointOf(std::clamp(time, shown.from, shown.to), 0).x(), at.y()});
}

} // namespace holm::ui::charts
