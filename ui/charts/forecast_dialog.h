#pragma once

#include "core/study/levers.h"
#include "ui/charts/chart_style.h"
#include "ui/charts/forecaster.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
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
    const Lever* chosenLever() const;
    void suggestValues();

    std::shared_ptr<const City> city_;
    std::vector<Lever> levers_ = allLevers();
    QFormLayout* form_;
    QSpinBox* years_;
    QSpinBox* runs_;
    QComboBox* lever_;
    QWidget* valueRow_;
    std::array<QSpinBox*, ChartStyle::kMostPlans> values_{};
    QCheckBox* disasters_;
};

} // namespace holm::ui::charts
