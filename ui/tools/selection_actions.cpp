#include "core/base/text.h"
#include "core/edit/clipboard.h"
#include "ui/render/icons.h"
#include "ui/tools/tool_actions.h"
#include "ui/workspace/actions.h"

#include <QAction>
#include <QMainWindow>

namespace holm::ui {
namespace {

constexpr int kClipboardGroup = 10;
constexpr int kTurnGroup = 20;

class SelectionActions : public QObject {
public:
    SelectionActions(Workspace& workspace, ToolState& state)
        : QObject(&workspace.window()), workspace_(workspace), document_(workspace.document()),
          state_(state) {
        const auto hasSelection = [this] { return !state_.selection().isEmpty(); };
        add(kClipboardGroup, u"cut"_s, Tr::tr("Cut"), u"Ctrl+X"_s, {}, hasSelection, [this] {
            Map piece = selectedPiece();
            if (bulldozeSelection(Tr::tr("Cut")))
                pickUp(std::move(piece));
        });
        add(kClipboardGroup, u"copy"_s, Tr::tr("Copy"), u"Ctrl+C"_s, u"copy"_s, hasSelection,
            [this] { pickUp(selectedPiece()); });
        add(
            kClipboardGroup, u"paste"_s, Tr::tr("Paste"), u"Ctrl+V"_s, u"paste"_s,
            [this] { return state_.clipboard().has_value(); }, [this] { state_.setTool(Utility::Paste); });
        add(kClipboardGroup, u"delete"_s, Tr::tr("Bulldoze Selection"), u"Del"_s, u"remove"_s, hasSelection,
            [this] { bulldozeSelection(bulldozer().name.text()); });
        add(
            kClipboardGroup, u"selectAll"_s, Tr::tr("Select All"), u"Ctrl+A"_s, {}, [] { return true; },
            [this] {
                state_.setTool(Utility::Select);
                state_.select(document_.city().map.bounds());
            });
        addTurn(Turn::FlipHorizontal, u"flip-horizontal"_s, Tr::tr("Flip Horizontally"), u"X"_s);
        addTurn(Turn::FlipVertical, u"flip-vertical"_s, Tr::tr("Flip Vertically"), u"Y"_s);
        addTurn(Turn::RotateRight, u"rotate"_s, Tr::tr("Rotate"), u"Z"_s);
        add(
            kTurnGroup, u"regenerate"_s, Tr::tr("Regenerate Selection"), u"Shift+Z"_s, u"dice"_s,
            [=, this] { return hasSelection() && document_.city().mode == Mode::Edit; },
            [this] {
                const CellRect area = state_.selection();
                document_.build(Tr::tr("Regenerate Selection"),
                                Command("regenerate") << area.topLeft() << area.bottomRight() << newSeed());
            });
    }

private:
    void add(int group, const QString& name, const QString& text, const QString& key, const QString& icon,
             const std::function<bool()>& isPossible, const std::function<void()>& run) {
        QAction* action = addMenuAction(workspace_, Workspace::Menu::Edit, group, name, text, key,
                                        icon.isEmpty() ? QIcon() : render::icon(icon));
        connect(action, &QAction::triggered, this, run);
        connect(&state_, &ToolState::changed, action, [=] { action->setEnabled(isPossible()); });
        action->setEnabled(isPossible());
    }

    void addTurn(Turn turn, const QString& name, const QString& text, const QString& key) {
        add(
            kTurnGroup, name, text, key, name,
            [this] { return state_.holds(Utility::Paste) || !state_.selection().isEmpty(); },
            [this, turn] {
                const std::optional<Map>& copied = state_.clipboard();
                pickUp(turned(copied && state_.holds(Utility::Paste) ? *copied : selectedPiece(), turn));
            });
    }

    Map selectedPiece() const { return copyOf(document_.city().map, state_.selection()); }

    void pickUp(Map piece) {
        state_.setClipboard(std::move(piece));
        state_.setTool(Utility::Paste);
    }

    bool bulldozeSelection(const QString& name) {
        const CellRect area = state_.selection();
        return document_.build(name, Command(bulldozer().key) << area.topLeft() << area.bottomRight());
    }

    Workspace& workspace_;
    Document& document_;
    ToolState& state_;
};

} // namespace

void addSelectionActions(Workspace& workspace, ToolState& state) {
    new SelectionActions(workspace, state);
}

} // namespace holm::ui
