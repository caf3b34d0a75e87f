#include "ui/panels/parts.h"

#include "core/base/text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>

namespace holm::ui {

QLabel* plainLabel(const QString& text, QPalette::ColorRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    label->setFont(scaledFont(label->font(), scale, QFont::Bold));
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QBoxLayout* panelColumn(QWidget* panel) {
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(kPanelMargins);
    column->setSpacing(10);
    return column;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QString signedText(std::int64_t number) {
    return (number > 0 ? u"+"_s : number < 0 ? u"−"_s : QString()) + numberText(std::abs(number));
}

Callout::Callout(const QString& objectName) {
    setObjectName(objectName);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 9, 12, 10);
    column->setSpacing(5);
    column->addWidget(statement_);
    column->addWidget(sequel_);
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
