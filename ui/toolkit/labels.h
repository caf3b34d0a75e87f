#pragma once

// Labels that show their text as it is, never as markup: names come from other people's files.

#include "ui/toolkit/theme.h"

#include <QLabel>

namespace holm::ui {

/// These two wrap.
QLabel* plainLabel(const QString& text = {}, QPalette::ColorRole role = QPalette::WindowText);
QLabel* headingLabel(const QString& text = {}, double scale = 1);
/// These two keep to one line.
QLabel* lineLabel(const char* objectName);
QLabel* boldLabel(const char* objectName, double scale = 1);

/// Sets the text, and hides the label if there is none.
void showText(QLabel* label, const QString& text);

} // namespace holm::ui
