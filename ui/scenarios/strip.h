#pragma once

#include "core/model/scenario.h"
#include "ui/workspace/workspace.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QToolButton;

namespace holm::ui {

class GuideBar;
class Meter;

/// Above the map while the city has a scenario: the goals, how near they are and the time left,
/// and in the end the verdict.
class ScenarioStrip : public QFrame {
public:
    explicit ScenarioStrip(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeGoalsBar();
    QWidget* makeVerdictBar();
    void noteOpened();
    void noteChange();
    void refresh();
    void showGoals(const Scenario& scenario);
    void showVerdict(const Scenario& scenario);
    /// Whether `start_` is the start of this scenario, and not of one that the city had before.
    bool hasStartOf(const Scenario& scenario) const;
    void leave();
    void tryAgain();

    Workspace& workspace_;
    /// The scenario at its start, if that is where it was opened or written.
    Snapshot start_;

    QAction* showVerdict_;
    GuideBar* guide_;
    QWidget* goalsBar_;
    QBoxLayout* goalsRow_;
    QLabel* title_;
    QLabel* timeLeft_;
    std::array<Meter*, Scenario::kMostGoals> meters_{};
    QToolButton* showBriefing_;
    QPlainTextEdit* briefing_;
    QWidget* verdictBar_;
    QBoxLayout* verdictRow_;
    QPushButton* another_;
    QLabel* verdict_;
    QPushButton* tryAgain_;
};

} // namespace holm::ui
