#pragma once

#include <QString>

namespace holm::ui {

/// Gives an object the name by which tests find it, and returns it.
template <typename Object>
Object* named(Object* object, const char* objectName) {
    object->setObjectName(objectName);
    return object;
}

/// Also gives a control the name that a screen reader says.
template <typename Control>
Control* named(Control* control, const char* objectName, const QString& accessibleName) {
    control->setAccessibleName(accessibleName);
    return named(control, objectName);
}

} // namespace holm::ui
