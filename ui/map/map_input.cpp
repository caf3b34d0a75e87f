#include "ui/map/map_input.h"

#include "ui/map/map_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

namespace holm::ui {
namespace {

/// About how much larger one zoom step is than the last.
constexpr double kStepFactor = 1.2;
constexpr double kArrowPanPoints = 48;
constexpr int kFastArrowFactor = 8;
constexpr double kFastestEdgeScroll = 24;

bool hasShift(const QInputEvent& event) {
    return event.modifiers().testFlag(Qt::ShiftModifier);
}

} // namespace

MapInput::MapInput(MapView& map) : QObject(&map), map_(map) {
    edgeScroll_.setInterval(16);
    connect(&edgeScroll_, &QTimer::timeout, this, &MapInput::scrollAtEdge);
    connect(&map, &MapView::viewChanged, this, &MapInput::followMouse);
}

bool MapInput::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: mousePressed(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseMove: mouseMoved(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonRelease: mouseReleased(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::Wheel: wheelTurned(static_cast<QWheelEvent&>(event)); return true;
    case QEvent::KeyPress: return keyPressed(static_cast<QKeyEvent&>(event));
    case QEvent::KeyRelease: {
        const auto& key = static_cast<QKeyEvent&>(event);
        if (key.key() == Qt::Key_Shift)
            pointAt(cell_, false);
        if (key.key() == Qt::Key_Space && !key.isAutoRepeat()) {
            isSpaceHeld_ = false;
            showCursor();
        }
        return false;
    }
    case QEvent::NativeGesture: {
        const auto& gesture = static_cast<QNativeGestureEvent&>(event);
        if (gesture.gestureType() != Qt::ZoomNativeGesture)
            return false;
        // Some drivers report wild values as a pinch begins.
        zoomBy(std::log(std::clamp(1 + gesture.value(), 0.5, 2.0)) / std::log(kStepFactor),
               gesture.position());
        return true;
    }
    case QEvent::Enter:
        // Or Space and the tools' letters would go to whichever control was used last.
        if (map_.isActiveWindow())
            map_.setFocus(Qt::MouseFocusReason);
        return false;
    case QEvent::Leave:
        if (!isPressed_ && panButton_ == Qt::NoButton) {
            mouse_.reset();
            followMouse();
        }
        return false;
    case QEvent::FocusOut:
    case QEvent::Hide: abandon(); return false;
    default: return false;
    }
}

void MapInput::setMapBounds(CellRect bounds) {
    bounds_ = bounds;
    usesKeyboard_ = false;
    followMouse();
}

void MapInput::setLooking(bool isLooking) {
    isLooking_ = isLooking;
    showCursor();
}

void MapInput::endPress() {
    isPressed_ = false;
    edgeScroll_.stop();
}

void MapInput::abandon() {
    isSpaceHeld_ = false;
    panButton_ = Qt::NoButton;
    showCursor();
    if (isPressed_) {
        endPress();
        emit abandoned();
    }
}

void MapInput::mousePressed(const QMouseEvent& event) {
    map_.setFocus(Qt::MouseFocusReason);
    if (usesKeyboard_ && isPressed_)
        abandon();
    usesKeyboard_ = false;
    mouse_ = event.position();
    dragDistance_ = 0;
    pointAt(map_.cellAt(*mouse_), hasShift(event));
    if (event.button() == Qt::LeftButton && !isSpaceHeld_) {
        isPressed_ = true;
        emit pressed();
    } else if ((event.button() & (Qt::LeftButton | Qt::RightButton | Qt::MiddleButton)) != 0) {
        panButton_ = event.button();
        showCursor();
    }
}

void MapInput::mouseMoved(const QMouseEvent& event) {
    const QPointF shift = event.position() - mouse_.value_or(event.position());
    mouse_ = event.position();
    // A nudge of the mouse must not spoil a drag that is made with the keys.
    if (usesKeyboard_ && (isPressed_ || shift.isNull()))
        return;
    usesKeyboard_ = false;
    dragDistance_ += shift.manhattanLength();
    if (isLooking_ && isPressed_ && dragDistance_ >= QApplication::startDragDistance()) {
        abandon();
        panButton_ = Qt::LeftButton;
        showCursor();
    }
    if (panButton_ != Qt::NoButton || (isSpaceHeld_ && isPressed_)) {
        map_.pan(shift);
    } else if (isPressed_ && !edgeScroll_.isActive() && !QRectF(map_.rect()).contains(*mouse_)) {
        edgeScroll_.start();
    }
    pointAt(map_.cellAt(event.position()), hasShift(event));
}

void MapInput::mouseReleased(const QMouseEvent& event) {
    mouseMoved(event);
    if (event.button() == panButton_) {
        panButton_ = Qt::NoButton;
        showCursor();
        if (event.button() == Qt::RightButton && dragDistance_ < QApplication::startDragDistance() / 2.0)
            escape();
    } else if (event.button() == Qt::LeftButton && isPressed_ && !usesKeyboard_) {
        endPress();
        emit released();
    }
}

void MapInput::wheelTurned(const QWheelEvent& event) {
    const bool isTrackpad =
        event.phase() != Qt::NoScrollPhase ||
        (event.deviceType() == QInputDevice::DeviceType::TouchPad && !event.pixelDelta().isNull());
    const QPointF angle = event.angleDelta();
    if (isTrackpad && !event.modifiers().testFlag(Qt::ControlModifier))
        map_.pan(event.pixelDelta().isNull() ? angle / 2 : QPointF(event.pixelDelta()));
    else if (std::abs(angle.x()) > std::abs(angle.y()))
        map_.pan({angle.x() / 2, 0});
    else
        zoomBy(angle.y() / kAngleOfStep, event.position());
}

void MapInput::zoomBy(double steps, QPointF point) {
    constexpr double kRoundingSlack = 1.000001;
    zoomOwed_ = steps * zoomOwed_ < 0 ? steps : zoomOwed_ + steps;
    if (const int whole = static_cast<int>(zoomOwed_ * kRoundingSlack); whole != 0) {
        zoomOwed_ -= whole;
        map_.zoom(whole, point);
    }
}

bool MapInput::keyPressed(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool hasControl = event.modifiers().testFlag(Qt::ControlModifier);
    switch (event.key()) {
    case Qt::Key_Up: arrowPressed(kSides[0], hasControl); return true;
    case Qt::Key_Right: arrowPressed(kSides[1], hasControl); return true;
    case Qt::Key_Down: arrowPressed(kSides[2], hasControl); return true;
    case Qt::Key_Left: arrowPressed(kSides[3], hasControl); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event.isAutoRepeat())
            enterPressed(hasShift(event));
        return true;
    case Qt::Key_Escape: return escape();
    case Qt::Key_Shift: pointAt(cell_, true); return false;
    case Qt::Key_Space:
        isSpaceHeld_ = !hasControl;
        showCursor();
        return isSpaceHeld_;
    default: return false;
    }
}

void MapInput::arrowPressed(CellPos direction, bool isFast) {
    const int steps = isFast ? kFastArrowFactor : 1;
    if (!usesKeyboard_ || !cell_)
        return map_.pan(QPointF(direction.x, direction.y) * -kArrowPanPoints * steps);
    const CellPos next = nearestIn(bounds_, *cell_ + CellPos{direction.x * steps, direction.y * steps});
    map_.reveal(next);
    pointAt(next, isShiftHeld_);
}

void MapInput::enterPressed(bool isShiftHeld) {
    if (!usesKeyboard_) {
        if (isPressed_)
            return;
        usesKeyboard_ = true;
        cell_.reset();
        pointAt(nearestIn(bounds_, map_.cellAt(map_.rect().center())), isShiftHeld);
        return;
    }
    pointAt(cell_, isShiftHeld);
    isPressed_ = !isPressed_;
    if (isPressed_)
        emit pressed();
    else
        emit released();
}

bool MapInput::escape() {
    if (usesKeyboard_ && !isPressed_) {
        usesKeyboard_ = false;
        pointAt({}, isShiftHeld_);
        return true;
    }
    bool isUsed = false;
    emit escaped(isUsed);
    return isUsed;
}

void MapInput::scrollAtEdge() {
    const QPointF mouse = mouse_.value_or(QPointF());
    const auto speed = [](double place, int side) {
        return std::clamp((std::clamp<double>(place, 0, side) - place) / 3, -kFastestEdgeScroll,
                          kFastestEdgeScroll);
    };
    if (const QPointF shift(speed(mouse.x(), map_.width()), speed(mouse.y(), map_.height())); !shift.isNull())
        map_.pan(shift);
    else
        edgeScroll_.stop();
}

void MapInput::followMouse() {
    if (!usesKeyboard_)
        pointAt(mouse_ ? std::optional(map_.cellAt(*mouse_)) : std::nullopt, isShiftHeld_);
}

void MapInput::pointAt(std::optional<CellPos> cell, bool isShiftHeld) {
    if (cell == cell_ && isShiftHeld == isShiftHeld_)
        return;
    cell_ = cell;
    isShiftHeld_ = isShiftHeld;
    emit moved();
}

void MapInput::showCursor() {
    map_.setCursor(panButton_ != Qt::NoButton ? Qt::ClosedHandCursor
                   : isSpaceHeld_             ? Qt::OpenHandCursor
                   : isLooking_               ? Qt::ArrowCursor
                                              : Qt::CrossCursor);
}

} // namespace holm::ui
