#pragma once

#include "core/scenarios/first_town.h"

#include <QWidget>

namespace holm::ui {

/// One dot for each step of the guide, ticked when it is done.
class StepDots : public QWidget {
public:
    StepDots();

    void setSteps(const std::vector<scenarios::Step>& steps, int current);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<bool> done_;
    int current_ = 0;
};

} // namespace holm::ui
