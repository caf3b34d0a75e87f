#include "ui/tools/tool_box.h"

#include "core/base/text.h"
#include "ui/toolkit/theme.h"
#include "ui/tools/tool_actions.h"
#include "ui/tools/tool_button.h"
#include "ui/tools/tool_card.h"

#include <QGridLayout>

namespace holm::ui {
namespace {

/// Twelve, so that a row can hold three tiles or four.
constexpr int kColumns = 12;
constexpr int kWidthInLetters = 36;

} // namespace

ToolBox::ToolBox(Workspace& workspace, ToolState& state, const ToolActions& actions, QWidget& map)
    : actions_(actions), grid_(new QGridLayout) {
    setObjectName(u"toolBox"_s);
    setAccessibleName(Tr::tr("Tools"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(std::max(244, kWidthInLetters * fontMetrics().averageCharWidth()));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(6, 2, 6, 2);
    column->setSpacing(3);
    grid_->setSpacing(1);
    for (int i = 0; i < kColumns; ++i)
        grid_->setColumnStretch(i, 1);
    column->addLayout(grid_, 1);
    for (const ToolEntry& entry : allTools()) {
        if (entry.group == ToolGroup::Hidden)
            continue;
        auto* button = new ToolButton(actions.actionOf(entry.id), u"tool-"_s + entry.key);
        button->setParent(content);
        // Having picked a tool, the player's next keys are meant for the map.
        connect(button, &ToolButton::clicked, &map, qOverload<>(&QWidget::setFocus));
        buttons_[entry.id] = button;
    }
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(kHairlineRole);
    column->addWidget(rule);
    column->addWidget(new ToolCard(workspace, state, actions));
    setWidget(content);

    connect(&actions, &ToolActions::toolsChanged, this, &ToolBox::arrange);
    arrange();
}

void ToolBox::arrange() {
    for (const auto& [id, button] : buttons_) {
        grid_->removeWidget(button);
        button->setVisible(actions_.entryOf(id) != nullptr);
    }
    const bool hasPrices = !std::ranges::all_of(actions_.offered(), &QString::isEmpty, &ToolEntry::price);
    int row = -1;
    int column = 0;
    ToolGroup group = ToolGroup::Hidden;
    for (const ToolEntry& entry : actions_.offered()) {
        if (!buttons_.contains(entry.id))
            continue;
        if (entry.group != group || column == kColumns) {
            group = entry.group;
            ++row;
            column = 0;
        }
        const int span = kColumns / (group == ToolGroup::Pointers ? 4 : 3);
        ToolButton* button = buttons_[entry.id];
        button->setPrice(entry.price, hasPrices);
        grid_->addWidget(button, row, column, 1, span);
        column += span;
    }
}

} // namespace holm::ui
