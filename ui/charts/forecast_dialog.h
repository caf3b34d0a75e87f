#pragma once

#include "core/model/parameter.h"
#include "ui/charts/chart_style.h"
#include "ui/charts/forecaster.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace holm::ui::charts {

/// Asks what to forecast. It is kept between uses, so that it remembers the answers.
class ForecastDialog : public QDialog {
public:
    explicit ForecastDialog(QWidget* parent);

    void askAbout(std::shared_ptr<const City> city);
    ForecastOrder order() const;

private:
    const Parameter* varied() const;
    void offerParametersOf(const RuleSet& rules);
    void suggestValues();

    std::shared_ptr<const City> city_;
    /// Those that can be varied.
    std::vector<const Parameter*> parameters_;
    QFormLayout* form_;
    QSpinBox* years_;
    QSpinBox* runs_;
    QComboBox* parameter_;
    QWidget* valueRow_;
    std::array<QDoubleSpinBox*, ChartStyle::kMostPlans> values_{};
    QCheckBox* disasters_;
};

} // namespace holm::ui::charts
