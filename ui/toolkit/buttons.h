#pragma once

#include <QPushButton>
#include <QToolButton>

namespace holm::ui {

/// A click on it leaves the keyboard with the map.
QPushButton* pushButton(const char* objectName, const QString& text, const QString& tip = {});
/// Flat, with `name` as its tooltip.
QToolButton* iconButton(const char* objectName, const QString& icon, const QString& name);
/// Flat, and in step with `action`.
QToolButton* actionButton(QAction* action);

} // namespace holm::ui
