#include "ui/toolkit/callout.h"
#include "ui/toolkit/layouts.h"

#include <QPainter>

#include <utility>

namespace holm::ui {

Callout::Callout(const QString& objectName) {
    setObjectName(objectName);
    layOut(this, vbox({statement_, sequel_}, 5), {12, 9, 12, 10});
    hide();
}

void Callout::say(const QString& statement, const QString& sequel, QPalette::ColorRole tone) {
    statement_->setText(statement);
    showText(sequel_, sequel);
    setVisible(!statement.isEmpty());
    if (std::exchange(tone_, tone) != tone)
        update();
}

void Callout::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    fillRounded(painter, rect(), 8, faded(palette().color(tone_), 0.14));
}

} // namespace holm::ui
