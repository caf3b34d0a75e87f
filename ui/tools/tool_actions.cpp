#include "ui/tools/tool_actions.h"

#include "core/base/text.h"
#include "ui/render/icons.h"
#include "ui/workspace/actions.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace holm::ui {
namespace {

constexpr auto kMenu = Workspace::Menu::Tools;
constexpr int kOptionsGroup = 50;

std::size_t offeredCount(const City& city) {
    return std::ranges::count_if(city.rules().tools,
                                 [&](const Tool& tool) { return city.simulation().offers(tool, city.mode); });
}

} // namespace

ToolActions::ToolActions(Workspace& workspace, ToolState& state)
    : QObject(&workspace.window()), workspace_(workspace), state_(state) {
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const ToolEntry& entry : allTools()) {
        if (entry.group == ToolGroup::Hidden)
            continue;
        const ToolId id = entry.id;
        QAction* action =
            addMenuAction(workspace, kMenu, static_cast<int>(entry.group), u"use-"_s + entry.key, entry.name);
        action->setCheckable(true);
        action->setActionGroup(group);
        connect(action, &QAction::triggered, this, [this, id, action] {
            state_.setTool(id);
            action->setChecked(true);
        });
        actions_[id] = action;
    }
    const auto check = [this] {
        for (const auto& [id, action] : actions_)
            action->setChecked(state_.holds(id));
    };
    connect(&state, &ToolState::toolChanged, this, check);
    check();
    addOptions();

    const Document* document = &workspace.document();
    connect(document, &Document::opened, this, &ToolActions::followCity);
    connect(document, &Document::travelled, this, &ToolActions::followCity);
    const auto followMode = [this, document] {
        const City& city = document->city();
        if (city.mode != mode_ || offeredCount(city) != toolCount_)
            followCity();
    };
    connect(document, &Document::commandRan, this, followMode);
    connect(document, &Document::undone, this, followMode);
    followCity();
}

const ToolEntry* ToolActions::entryOf(const ToolId& id) const {
    const auto entry = std::ranges::find(offered_, id, &ToolEntry::id);
    return entry != offered_.end() ? &*entry : nullptr;
}

void ToolActions::followCity() {
    const City& city = workspace_.document().city();
    mode_ = city.mode;
    toolCount_ = offeredCount(city);
    offered_ = offeredTools(city);
    for (const auto& [id, action] : actions_) {
        const ToolEntry* entry = entryOf(id);
        action->setVisible(entry != nullptr);
        if (entry) {
            action->setText(entry->name);
            action->setShortcut(entry->shortcut);
            action->setIcon(entry->icon);
            describe(action, entry->purpose);
        }
    }
    if (!entryOf(state_.tool()))
        state_.setTool(Utility::Inspect);
    emit toolsChanged();
}

void ToolActions::addOptions() {
    auto* menu = new QMenu(Tr::tr("Tool Options"), &workspace_.window());
    workspace_.addToMenu(kMenu, kOptionsGroup, menu->menuAction());
    const auto add = [&](const QString& name, const QString& text, const QString& key) {
        QAction* action = menu->addAction(text, QKeySequence(key));
        action->setObjectName(name);
        describe(action);
        return action;
    };
    // Triggering sets the option to `on`, and triggering again to `off`.
    const auto bind = [this]<typename T>(QAction* action, T ToolOptions::*option, T on, T off) {
        action->setCheckable(true);
        action->setChecked(state_.options().*option == on);
        connect(action, &QAction::triggered, this,
                [=, this](bool isOn) { state_.setOption(option, isOn ? on : off); });
        connect(&state_, &ToolState::changed, this,
                [=, this] { action->setChecked(state_.options().*option == on); });
    };
    const auto addShape = [&](PaintShape shape, const QString& name, const QString& text,
                              const QString& key) {
        QAction* action = add(u"shape-"_s + name, text, key);
        action->setIcon(render::icon(name));
        bind(action, &ToolOptions::shape, shape, shape);
    };
    addShape(PaintShape::Brush, u"brush"_s, Tr::tr("Brush"), u"Shift+B"_s);
    addShape(PaintShape::Line, u"line"_s, Tr::tr("Line"), u"Shift+L"_s);
    addShape(PaintShape::Rectangle, u"rectangle"_s, Tr::tr("Rectangle"), u"Shift+R"_s);
    addShape(PaintShape::Ellipse, u"ellipse"_s, Tr::tr("Ellipse"), u"Shift+E"_s);
    addShape(PaintShape::Fill, u"fill"_s, Tr::tr("Flood Fill"), u"Shift+I"_s);
    menu->addSeparator();

    connect(add(u"widerBrush"_s, Tr::tr("Wider Brush"), u"]"_s), &QAction::triggered, this,
            [this] { state_.setWidth(state_.width() + 1 + state_.width() / 8); });
    connect(add(u"narrowerBrush"_s, Tr::tr("Narrower Brush"), u"["_s), &QAction::triggered, this,
            [this] { state_.setWidth(state_.width() - 1 - state_.width() / 9); });
    QAction* square = add(u"squareBrush"_s, Tr::tr("Square Brush"), u"Shift+Q"_s);
    square->setIcon(render::icon(u"square"_s));
    bind(square, &ToolOptions::isSquare, true, false);
    QAction* scatter = add(u"scatter"_s, Tr::tr("Scatter"), u"Shift+C"_s);
    scatter->setIcon(render::icon(u"scatter"_s));
    bind(scatter, &ToolOptions::scatters, true, false);
    menu->addSeparator();
    bind(add(u"streets"_s, Tr::tr("Streets and Wires"), u"Shift+D"_s), &ToolOptions::addsStreets, true,
         false);
}

} // namespace holm::ui
