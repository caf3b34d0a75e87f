#pragma once

#include "core/model/guide.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace holm::ui {

class StepDots;

/// The step of the guided town that the player is at, with buttons that help with it.
class GuideBar : public QWidget {
public:
    explicit GuideBar(Workspace& workspace);

    /// The open city must be the guided town.
    void refresh();
    /// Leaves out all but the step's words and its tool's icon.
    void setNarrow(bool isNarrow);

private:
    void help();

    Workspace& workspace_;
    GuideStep step_;
    bool isNarrow_ = false;
    StepDots* dots_;
    QLabel* title_;
    QLabel* count_;
    QLabel* text_;
    QPushButton* showPlace_;
    QPushButton* help_;
};

} // namespace holm::ui
