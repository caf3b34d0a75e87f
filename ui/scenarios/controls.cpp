#include "ui/scenarios/controls.h"

#include "ui/render/icons.h"

namespace holm::ui {

QLabel* plainLabel(const char* objectName) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* boldLabel(const char* objectName, double scale) {
    QLabel* label = plainLabel(objectName);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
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
