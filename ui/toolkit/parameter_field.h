#pragma once

#include "core/model/parameter.h"

#include <functional>

class QDoubleSpinBox;
class QFormLayout;
class QWidget;

namespace holm::ui {

/// The control that suits a parameter, on a row of a form: a list, a check box or a number box. It has the
/// parameter's key as its name.
class ParameterField {
public:
    /// The form owns the control. `changed` is called whenever its value changes.
    ParameterField(
        QFormLayout& form, const Parameter& parameter, const std::function<void()>& changed = [] {});

    const Parameter& parameter() const { return *parameter_; }
    QWidget* control() const { return control_; }
    double value() const;
    void setValue(double value);

private:
    const Parameter* parameter_;
    QWidget* control_;
};

/// Gives a box the range, decimals and unit of a number.
void fitToRange(QDoubleSpinBox& box, const ParameterRange& range);

} // namespace holm::ui
