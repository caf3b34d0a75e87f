#include "tests/ui/support/map_gestures.h"

#include "core/base/text.h"

#include <QApplication>
#include <QLabel>
#include <QTest>

namespace holm::test {

MapGestures::MapGestures(WindowFixture& fixture)
    : fixture_(fixture), map_(*fixture.find<ui::MapView>(u"map"_s)) {}

void MapGestures::pick(const QString& key) {
    fixture_.click(u"tool-"_s + key);
}

QPoint MapGestures::pointOf(CellPos pos) {
    if (!map_.rect().contains(map_.pointOf(pos)))
        map_.reveal(pos);
    return map_.pointOf(pos);
}

void MapGestures::moveTo(CellPos pos, Qt::KeyboardModifiers keys) {
    // QTest::mouseMove moves the screen's own pointer, and knows nothing of Shift.
    const QPoint point = pointOf(pos);
    QMouseEvent move(QEvent::MouseMove, point, map_.mapToGlobal(point), Qt::NoButton, buttons_, keys);
    QApplication::sendEvent(&map_, &move);
}

void MapGestures::press(CellPos pos, Qt::KeyboardModifiers keys) {
    moveTo(pos, keys);
    buttons_ = Qt::LeftButton;
    QTest::mousePress(&map_, Qt::LeftButton, keys, pointOf(pos));
}

void MapGestures::release(CellPos pos, Qt::KeyboardModifiers keys) {
    moveTo(pos, keys);
    buttons_ = {};
    QTest::mouseRelease(&map_, Qt::LeftButton, keys, pointOf(pos));
}

void MapGestures::drag(CellPos from, CellPos to, Qt::KeyboardModifiers keys) {
    press(from, keys);
    release(to, keys);
}

QString MapGestures::price() const {
    return fixture_.find<QLabel>(u"priceTagPrice"_s)->text();
}

QString MapGestures::reason() const {
    return fixture_.find<QLabel>(u"priceTagReason"_s)->text();
}

} // namespace holm::test
