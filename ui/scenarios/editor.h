#pragma once

#include "core/model/scenario.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace holm::ui {

class EventList;

/// Where an author writes a scenario for the open city. It starts at the city's date.
class ScenarioEditor : public QDialog {
    Q_OBJECT

public:
    ScenarioEditor(const City& city, QWidget* parent);

    Scenario scenario() const;
    bool wantsRandomDisasters() const;

private:
    struct GoalRow {
        QComboBox* measure = nullptr;
        QComboBox* side = nullptr;
        QDoubleSpinBox* value = nullptr;
    };

    QLayout* makeGoalRow(int index, const City& city);
    void check();

    const RuleSet& rules_;
    Tick start_;
    QLineEdit* title_;
    QPlainTextEdit* briefing_;
    std::array<GoalRow, Scenario::kMostGoals> goals_;
    QSpinBox* years_;
    QCheckBox* endsEarly_;
    EventList* events_;
    QCheckBox* randomDisasters_;
    QLabel* fault_;
};

} // namespace holm::ui
