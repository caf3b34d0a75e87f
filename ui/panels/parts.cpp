#include "ui/panels/parts.h"

#include "core/base/text.h"

#include <QBoxLayout>

namespace holm::ui {

QBoxLayout* panelColumn(QWidget* panel) {
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(kPanelMargins);
    column->setSpacing(10);
    return column;
}

QString signedText(std::int64_t number) {
    return (number > 0 ? u"+"_s : number < 0 ? u"−"_s : QString()) + numberText(std::abs(number));
}

} // namespace holm::ui
