#include "ui/toolkit/parameter_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace holm::ui {
namespace {

constexpr int kParameterDecimals = 3;

QWidget* newControl(const Parameter& parameter, const std::function<void()>& changed) {
    if (parameter.range.kind == ParameterRange::Kind::Switch) {
        auto* box = new QCheckBox(parameter.name.text());
        QObject::connect(box, &QCheckBox::toggled, box, changed);
        return box;
    }
    if (parameter.range.kind == ParameterRange::Kind::Choice) {
        auto* list = new QComboBox;
        for (const ParameterRange::Choice& choice : parameter.range.choices)
            list->addItem(choice.name.text());
        QObject::connect(list, &QComboBox::currentIndexChanged, list, changed);
        return list;
    }
    auto* box = new QDoubleSpinBox;
    fitToRange(*box, parameter.range);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, changed);
    return box;
}

} // namespace

ParameterField::ParameterField(QFormLayout& form, const Parameter& parameter,
                               const std::function<void()>& changed)
    : parameter_(&parameter), control_(newControl(parameter, changed)) {
    control_->setObjectName(parameter.key);
    control_->setAccessibleName(parameter.name.text());
    control_->setToolTip(parameter.description.text());
    form.addRow(parameter.range.kind == ParameterRange::Kind::Switch ? QString() : parameter.name.text(),
                control_);
    const QSignalBlocker blocker(control_);
    setValue(parameter.range.byDefault);
}

double ParameterField::value() const {
    if (const auto* list = qobject_cast<QComboBox*>(control_))
        return list->currentIndex();
    if (const auto* box = qobject_cast<QCheckBox*>(control_))
        return box->isChecked() ? 1 : 0;
    return static_cast<QDoubleSpinBox*>(control_)->value();
}

void ParameterField::setValue(double value) {
    if (auto* list = qobject_cast<QComboBox*>(control_))
        list->setCurrentIndex(static_cast<int>(value));
    else if (auto* box = qobject_cast<QCheckBox*>(control_))
        box->setChecked(value != 0);
    else
        static_cast<QDoubleSpinBox*>(control_)->setValue(value);
}

void fitToRange(QDoubleSpinBox& box, const ParameterRange& range) {
    const bool isReal = range.kind == ParameterRange::Kind::Real;
    box.setDecimals(isReal ? kParameterDecimals : 0);
    box.setStepType(isReal ? QAbstractSpinBox::AdaptiveDecimalStepType : QAbstractSpinBox::DefaultStepType);
    box.setRange(range.least, range.most);
    box.setSuffix(range.isPercentage() ? QLocale().percent()
                  : range.unit.source  ? u' ' + range.unit.text()
                                       : QString());
}

} // namespace holm::ui
