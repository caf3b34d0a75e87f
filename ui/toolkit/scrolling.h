#pragma once

#include <QScrollArea>

namespace holm::ui {

/// Wraps `content` so that it scrolls when it is too tall.
QScrollArea* scrolling(QWidget* content);

} // namespace holm::ui
