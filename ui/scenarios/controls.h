#pragma once

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace holm::ui {

/// A label that never reads its text as markup: titles and briefings come from other people's files.
QLabel* lineLabel(const char* objectName);
QLabel* boldLabel(const char* objectName, double scale = 1);
QPushButton* pushButton(const char* objectName, const QString& text, const QString& tip = {});
QToolButton* iconButton(const char* objectName, const QString& icon, const QString& name);

} // namespace holm::ui
