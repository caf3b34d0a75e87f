#pragma once

#include "ui/toolkit/labels.h"

namespace holm::ui {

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
