#pragma once

#include <QScreen>
#include <QWidget>

namespace holm::ui {

/// The largest size at which a window fits on its screen, with the frame that the desktop will add.
inline QSize roomFor(const QWidget& window) {
    constexpr QSize kFrame{16, 48};
    return window.screen()->availableSize() - kFrame;
}

} // namespace holm::ui
