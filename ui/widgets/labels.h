#pragma once

// Labels that show their text as it is, never as markup: names come from other people's files.

#include <QLabel>

namespace holm::ui {

/// These two keep to one line.
QLabel* lineLabel(const char* objectName);
QLabel* boldLabel(const char* objectName, double scale = 1);

} // namespace holm::ui
