#include "ui/toolkit/buttons.h"

#include "ui/render/icons.h"

namespace holm::ui {

QPushButton* pushButton(const char* objectName, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setToolTip(tip);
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

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

} // namespace holm::ui
