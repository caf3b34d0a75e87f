#pragma once

// Small pieces that the panels are made of.

#include <QMargins>
#include <QString>

#include <cstdint>

class QBoxLayout;
class QWidget;

namespace holm::ui {

inline constexpr QMargins kPanelMargins{14, 2, 14, 12};

/// The layout of a panel's content.
QBoxLayout* panelColumn(QWidget* panel);
/// With its sign, unless it is 0.
QString signedText(std::int64_t number);

} // namespace holm::ui
