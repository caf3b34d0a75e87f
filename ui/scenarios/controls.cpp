#include "ui/scenarios/controls.h"

#include "ui/panels/parts.h"
#include "ui/render/icons.h"

namespace holm::ui {

namespace {

QLabel* onOneLine(QLabel* label, const char* objectName) {
    label->setObjectName(objectName);
    label->setWordWrap(false);
    return label;
}

} // namespace

QLabel* lineLabel(const char* objectName) {
    return onOneLine(plainLabel(), objectName);
}

QLabel* boldLabel(const char* objectName, double scale) {
    return onOneLine(headingLabel({}, scale), objectName);
}

QPushButton* pushButton(const char* objectName, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setToolTip(tip);
    // A click must not take the keys away from the map.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* iconButton(const char* objectName, const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setIcon(render::icon(icon));
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

} // namespace holm::ui
