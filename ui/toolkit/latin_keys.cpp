#include "ui/toolkit/latin_keys.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

#include <array>
#include <string_view>

namespace holm::ui {
namespace {

/// Unicode's Latin blocks end here.
constexpr int kLastLatinKey = 0x2ff;

struct KeyRow {
    /// As X11 and Wayland number the keys.
    quint32 firstScanCode;
    std::string_view keys;
};
constexpr std::array<KeyRow, 3> kUsKeyRows{{{24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'"}, {52, "ZXCVBNM,./"}}};

/// Sees the keys that no widget in the window has taken, so it leaves typing alone.
class LatinShortcuts : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto& press = *static_cast<QKeyEvent*>(event);
        const int key = latinKeyOf(press);
        if (key == press.key())
            return false;
        const QKeySequence keys(
            QKeyCombination(press.modifiers() & ~Qt::GroupSwitchModifier, static_cast<Qt::Key>(key)));
        for (QAction* action : window->findChildren<QAction*>()) {
            if (action->isEnabled() && action->shortcuts().contains(keys)) {
                if (action->autoRepeat() || !press.isAutoRepeat())
                    action->trigger();
                event->accept();
                return true;
            }
        }
        return false;
    }
};

} // namespace

int latinKeyOf(const QKeyEvent& event) {
    if (event.key() <= kLastLatinKey || event.key() >= Qt::Key_Escape)
        return event.key();
    const quint32 code = event.nativeScanCode();
    for (const auto& [first, keys] : kUsKeyRows)
        if (code >= first && code - first < keys.size())
            return keys[code - first];
    return event.key();
}

void takeLatinShortcuts(QWidget& window) {
    window.installEventFilter(new LatinShortcuts(&window));
}

} // namespace holm::ui
