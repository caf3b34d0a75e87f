#include "ui/toolkit/labels.h"

namespace holm::ui {
namespace {

QLabel* onOneLine(QLabel* label, const char* objectName) {
    label->setObjectName(objectName);
    label->setWordWrap(false);
    return label;
}

} // namespace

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

QLabel* lineLabel(const char* objectName) {
    return onOneLine(plainLabel(), objectName);
}

QLabel* boldLabel(const char* objectName, double scale) {
    return onOneLine(headingLabel({}, scale), objectName);
}

} // namespace holm::ui
