#pragma once

#include "core/scenarios/first_town.h"
#include "ui/window/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace holm::ui {

class StepDots;

/// The step of the guided town that the player is at, with buttons that help with it.
class GuideBar : public QWidget {
    Q_OBJECT

public:
    explicit GuideBar(Workspace& workspace);

    /// The open city must be the guided town.
    void refresh();

private:
    void help();

    Workspace& workspace_;
    scenarios::Step step_;
    StepDots* dots_;
    QLabel* title_;
    QLabel* count_;
    QLabel* text_;
    QPushButton* showPlace_;
    QPushButton* help_;
};

} // namespace holm::ui
