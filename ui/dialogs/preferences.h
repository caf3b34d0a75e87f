#pragma once

#include "ui/toolkit/theme.h"

class QDialog;

namespace holm::ui {

Theme preferredTheme();
/// One of languages(), or empty for the system's.
QString preferredLanguage();

/// Each choice is stored as it is made. The theme changes at once.
QDialog* makePreferences(QWidget* parent);

} // namespace holm::ui
