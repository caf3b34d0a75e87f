#pragma once

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <map>

namespace holm::test {

/// Presses the key that has `latin` printed on it, as X11 reports it under a Russian layout.
inline void pressInRussian(QWidget* widget, char latin, Qt::KeyboardModifiers modifiers = {}) {
    static const std::map<char, std::pair<char16_t, quint32>> kKeys{{'q', {u'Й', 24}}, {'e', {u'У', 26}},
                                                                    {'r', {u'К', 27}}, {'i', {u'Ш', 31}},
                                                                    {'p', {u'З', 33}}, {'c', {u'С', 54}}};
    const auto [letter, scanCode] = kKeys.at(latin);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, letter, modifiers, scanCode, 0, 0, QChar(letter).toLower());
        QApplication::sendEvent(widget, &event);
    }
}

} // namespace holm::test
