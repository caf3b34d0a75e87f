#include "ui/widgets/labels.h"

#include "ui/panels/parts.h"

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

} // namespace holm::ui
