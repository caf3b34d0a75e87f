#pragma once

// Letter keys on layouts that have no Latin letters, such as the Russian.

class QKeyEvent;
class QWidget;

namespace holm::ui {

/// The event's key. For a letter of another script, the key in the same place on a US keyboard.
int latinKeyOf(const QKeyEvent& event);
/// Lets such letters trigger the window's actions. Qt does so only if a Latin layout is set up as well.
void takeLatinShortcuts(QWidget& window);

} // namespace holm::ui
