#pragma once

// Small pieces that the panels are made of.

#include "ui/window/theme.h"

#include <QLabel>

class QBoxLayout;

namespace holm::ui {

inline constexpr QMargins kPanelMargins{14, 2, 14, 12};

/// A label that wraps, and shows its text as it is.
QLabel* plainLabel(const QString& text = {}, QPalette::ColorRole role = QPalette::WindowText);
QLabel* headingLabel(const QString& text = {}, double scale = 1);
/// Sets the text, and hides the label if there is none.
void showText(QLabel* label, const QString& text);
/// The layout of a panel's content.
QBoxLayout* panelColumn(QWidget* panel);
/// Wraps `content` so that it scrolls when it is too tall.
QWidget* scrolling(QWidget* content);
/// With its sign, unless it is 0.
QString signedText(std::int64_t number);

/// A statement, and what follows from it, on a tinted card. It hides while it has no statement.
class Callout : public QWidget {
public:
    explicit Callout(const QString& objectName);

    void say(const QString& statement, const QString& sequel, QPalette::ColorRole tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* statement_ = headingLabel();
    QLabel* sequel_ = plainLabel();
    QPalette::ColorRole tone_ = kMutedRole;
};

} // namespace holm::ui
