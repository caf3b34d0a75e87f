#pragma once

#include "core/map/geometry.h"

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace holm::ui {

class MapView;

/// Turns the map's mouse, trackpad and key events into panning, zooming, and news of cells for the tools.
/// The mouse and the keyboard cursor are one pointer to them.
class MapInput : public QObject {
    Q_OBJECT

public:
    /// One notch of a wheel.
    static constexpr double kAngleOfStep = 120;

    explicit MapInput(MapView& map);

    /// Whether it used the event. Keys that mean nothing here are left for others.
    bool handle(QEvent& event);

    /// The cell that is pointed at, which may lie beyond the map.
    std::optional<CellPos> cell() const { return cell_; }
    bool isShiftHeld() const { return isShiftHeld_; }
    bool usesKeyboard() const { return usesKeyboard_; }
    void setMapBounds(CellRect bounds);
    /// For a tool that only looks: the left button then pans too, once it is dragged.
    void setLooking(bool isLooking);
    /// Forgets the press, so that no released() follows.
    void endPress();
    /// Parts of a step add up.
    void zoomBy(double steps, QPointF point);

signals:
    /// Another cell, or Shift went up or down.
    void moved();
    void pressed();
    void released();
    /// The press will get no release: the map lost the focus or the mouse.
    void abandoned();
    /// Esc, or a right click that did not pan. Whoever acts on it sets `isUsed`.
    void escaped(bool& isUsed);

private:
    void mousePressed(const QMouseEvent& event);
    void mouseMoved(const QMouseEvent& event);
    void mouseReleased(const QMouseEvent& event);
    void wheelTurned(const QWheelEvent& event);
    bool keyPressed(const QKeyEvent& event);
    void arrowPressed(CellPos direction, bool isFast);
    void enterPressed(bool isShiftHeld);
    bool escape();
    void abandon();
    void scrollAtEdge();
    void followMouse();
    void pointAt(std::optional<CellPos> cell, bool isShiftHeld);
    void showCursor();

    MapView& map_;
    CellRect bounds_;
    std::optional<QPointF> mouse_;
    std::optional<CellPos> cell_;
    bool isShiftHeld_ = false;
    bool isSpaceHeld_ = false;
    bool usesKeyboard_ = false;
    bool isPressed_ = false;
    Qt::MouseButton panButton_ = Qt::NoButton;
    /// How far the mouse has gone since a button was pressed.
    double dragDistance_ = 0;
    /// The part of a zoom step that small turns and pinches have added up to.
    double zoomOwed_ = 0;
    bool isLooking_ = false;
    QTimer edgeScroll_;
};

} // namespace holm::ui
