#pragma once

#include "core/model/guide.h"

#include <QWidget>

namespace holm::ui {

/// One dot for each step of the guide, ticked up to the current one.
class StepDots : public QWidget {
public:
    StepDots();

    void setSteps(const std::vector<GuideStep>& steps, int current);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int count_ = 0;
    int current_ = 0;
};

} // namespace holm::ui
