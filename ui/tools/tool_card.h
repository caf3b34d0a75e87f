#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace holm::ui {

class ToolActions;
class ToolState;
class Workspace;

/// Under the tool box: what the tool in hand is for, and its options.
class ToolCard : public QWidget {
public:
    ToolCard(Workspace& workspace, ToolState& state, const ToolActions& actions);

private:
    QBoxLayout* addRow(QWidget*& row);
    void addButtons(QBoxLayout* row, const QStringList& actionNames);
    void addWidthControls(QBoxLayout* row);
    void addStreetsOption(QBoxLayout* row);
    void showTool();
    void showEffect();

    Workspace& workspace_;
    ToolState& state_;
    const ToolActions& actions_;
    QLabel* purpose_;
    QLabel* effect_;
    QWidget* shapes_ = nullptr;
    QWidget* width_ = nullptr;
    QWidget* streets_ = nullptr;
    QWidget* selection_ = nullptr;
};

} // namespace holm::ui
