#include "ui/tools/tool_card.h"

#include "core/base/text.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/theme.h"
#include "ui/tools/tool_actions.h"
#include "ui/workspace/throttle.h"
#include "ui/workspace/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QMainWindow>
#include <QSlider>
#include <QSpinBox>

namespace holm::ui {
namespace {

/// Room for the longest purpose and its options, so that the tools above hold still.
constexpr int kLinesKept = 8;

QLabel* sentenceLabel(const QString& objectName, QPalette::ColorRole role) {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(objectName);
    return label;
}

} // namespace

ToolCard::ToolCard(Workspace& workspace, ToolState& state, const ToolActions& actions)
    : workspace_(workspace), state_(state), actions_(actions),
      purpose_(sentenceLabel(u"toolPurpose"_s, kMutedRole)),
      effect_(sentenceLabel(u"toolEffect"_s, QPalette::WindowText)) {
    setMinimumHeight(kLinesKept * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 0);
    column->setSpacing(3);
    addButtons(addRow(shapes_), {u"shape-brush"_s,
                                 u"shape-line"_s,
                                 u"shape-rectangle"_s,
                                 u"shape-ellipse"_s,
                                 u"shape-fill"_s,
                                 {},
                                 u"scatter"_s});
    addWidthControls(addRow(width_));
    addStreetsOption(addRow(streets_));
    addButtons(addRow(selection_), {u"copy"_s,
                                    u"paste"_s,
                                    {},
                                    u"flip-horizontal"_s,
                                    u"flip-vertical"_s,
                                    u"rotate"_s,
                                    {},
                                    u"regenerate"_s});
    column->addWidget(purpose_);
    column->addWidget(effect_);
    column->addStretch();

    connect(&state, &ToolState::changed, this, &ToolCard::showTool);
    connect(&actions, &ToolActions::toolsChanged, this, &ToolCard::showTool);
    new Throttle(workspace.document(), this, [this] { showEffect(); });
    showTool();
}

QBoxLayout* ToolCard::addRow(QWidget*& row) {
    row = new QWidget;
    layout()->addWidget(row);
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(2);
    return line;
}

void ToolCard::addButtons(QBoxLayout* row, const QStringList& actionNames) {
    for (const QString& name : actionNames) {
        if (name.isEmpty()) {
            row->addStretch();
            continue;
        }
        QToolButton* button = actionButton(workspace_.action(name));
        button->setObjectName(u"option-"_s + name);
        button->setAccessibleName(button->text());
        button->setIconSize({20, 20});
        row->addWidget(button);
    }
}

void ToolCard::addWidthControls(QBoxLayout* row) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(u"brushSlider"_s);
    auto* number = new QSpinBox;
    number->setObjectName(u"brushWidth"_s);
    number->setKeyboardTracking(false);
    const auto bind = [&](auto* control) {
        control->setAccessibleName(Tr::tr("Width in cells"));
        control->setToolTip(control->accessibleName());
        row->addWidget(control);
        row->addSpacing(4);
        const auto show = [this, control] {
            const QSignalBlocker quiet(control);
            control->setRange(1, state_.widest());
            control->setValue(state_.width());
        };
        show();
        connect(&state_, &ToolState::changed, control, show);
    };
    bind(slider);
    bind(number);
    connect(slider, &QSlider::valueChanged, &state_, &ToolState::setWidth);
    connect(number, &QSpinBox::valueChanged, &state_, &ToolState::setWidth);
    addButtons(row, {u"squareBrush"_s});
}

void ToolCard::addStreetsOption(QBoxLayout* row) {
    auto* action = workspace_.action(u"streets"_s);
    auto* box = new QCheckBox(Tr::tr("Add streets and wires"));
    box->setObjectName(u"option-streets"_s);
    box->setToolTip(Tr::tr("Hold Shift while you drag to do the opposite."));
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(action->isChecked());
    connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    row->addWidget(box);
}

void ToolCard::showTool() {
    const ToolId& id = state_.tool();
    const ToolEntry* entry = actions_.entryOf(id);
    const bool isLand = entry && entry->group == ToolGroup::Land;
    const bool isGround = isLand && std::holds_alternative<QString>(id);
    shapes_->setVisible(isGround);
    width_->setVisible(isLand);
    width_->setEnabled(!isGround || state_.options().shape <= PaintShape::Line);
    width_->findChild<QToolButton*>()->setHidden(state_.holds(Utility::River));
    streets_->setVisible(entry && entry->takesStreets);
    selection_->setVisible(state_.holds(Utility::Select) || state_.holds(Utility::Paste));
    purpose_->setText(entry ? entry->purpose : QString());
    showEffect();
}

void ToolCard::showEffect() {
    const ToolId& id = state_.tool();
    const City& city = workspace_.document().city();
    const QString* key = std::get_if<QString>(&id);
    const Tool* tool = key ? city.rules().findTool(*key) : nullptr;
    effect_->setText(tool && actions_.entryOf(id) ? city.simulation().toolEffect(city, *tool) : QString());
    effect_->setHidden(effect_->text().isEmpty());
}

} // namespace holm::ui
