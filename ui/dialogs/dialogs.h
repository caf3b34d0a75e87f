#pragma once

// The window's own dialogs. None is modal, and each deletes itself when it is closed.

#include <QSize>
#include <QString>

class QDialog;
class QMainWindow;
class QWidget;

namespace holm::ui {

/// `content` over a Close button. It opens at `size`, as far as the screen allows.
QDialog* makeDialog(QWidget* parent, const QString& objectName, const QString& title, QWidget* content,
                    QSize size = {});

QDialog* makeAbout(QWidget* parent);
/// Lists the shortcuts that the window's actions have now.
QDialog* makeShortcutSheet(QMainWindow* window);
/// The guide and the other manuals, which are compiled in.
QDialog* makeHelp(QWidget* parent);

} // namespace holm::ui
