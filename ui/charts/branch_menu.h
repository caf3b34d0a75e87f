#pragma once

#include <QMenu>

namespace holm::ui {
class TimeMachine;
class Workspace;
} // namespace holm::ui

namespace holm::ui::charts {

class Comparison;

/// Lists the branches with what can be done to each, and asks before unsaved ones are left.
class BranchMenu : public QMenu {
public:
    BranchMenu(Workspace& workspace, Comparison& comparison);

private:
    void fill();
    void rename(int branch);
    void drop(int branch);
    bool save(int branch);
    bool mayLeave();

    Workspace& workspace_;
    TimeMachine& machine_;
    Comparison& comparison_;
};

} // namespace holm::ui::charts
