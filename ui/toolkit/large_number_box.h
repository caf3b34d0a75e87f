#pragma once

#include "core/base/text.h"

#include <QDoubleSpinBox>

namespace holm::ui {

/// A box for a whole number, written in groups. Qt's whole-number box has only 32 bits.
class LargeNumberBox : public QDoubleSpinBox {
public:
    LargeNumberBox() {
        setDecimals(0);
        setGroupSeparatorShown(true);
    }

    QString textFromValue(double value) const override { return decimalText(value, 0); }
};

} // namespace holm::ui
