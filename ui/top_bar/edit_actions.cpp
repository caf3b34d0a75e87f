#include "core/base/text.h"
#include "core/script/commands.h"
#include "ui/render/icons.h"
#include "ui/toolkit/buttons.h"
#include "ui/toolkit/labels.h"
#include "ui/toolkit/layouts.h"
#include "ui/top_bar/controls.h"
#include "ui/workspace/actions.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>

namespace holm::ui {
namespace {

constexpr auto kEditMenu = Workspace::Menu::Edit;

class EditModeStrip : public QWidget {
public:
    explicit EditModeStrip(QAction* editMode) {
        setObjectName("editModeStrip");
        QPushButton* leave = pushButton("leaveEditMode", Tr::tr("Back to the Game"));
        connect(leave, &QPushButton::clicked, editMode, &QAction::trigger);
        QLabel* words = plainLabel(Tr::tr("Edit mode: time stands still and everything is free."));
        layOut(this, hbox({{words, 1}, leave}), {14, 4, 6, 6});
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), faded(kStandstill, 0.3));
        painter.fillRect(0, height() - 2, width(), 2, kStandstill);
    }
};

void addUndoAndRedo(Workspace& workspace) {
    Document& document = workspace.document();
    QAction* undo =
        addMenuAction(workspace, kEditMenu, 0, u"undo"_s, {}, u"Ctrl+Z"_s, render::icon(u"undo"_s));
    QAction* redo = addMenuAction(workspace, kEditMenu, 0, u"redo"_s, {}, u"Ctrl+Shift+Z; Ctrl+Y"_s,
                                  render::icon(u"redo"_s));
    const auto show = [&stack = document.undoStack(), undo, redo] {
        // Past its oldest step, Undo says why it goes no further.
        undo->setEnabled(stack.canUndo() || !stack.whyNoFurther().isEmpty());
        redo->setEnabled(stack.canRedo());
        undo->setText(stack.canUndo() ? Tr::tr("Undo: %1").arg(menuText(stack.nextUndo().name))
                                      : Tr::tr("Undo"));
        redo->setText(stack.canRedo() ? Tr::tr("Redo: %1").arg(menuText(stack.nextRedo().name))
                                      : Tr::tr("Redo"));
        describe(undo);
        describe(redo);
    };
    QObject::connect(&document, &Document::cityChanged, undo, show);
    QObject::connect(&document, &Document::undone, undo, [&workspace](Tick ticks) {
        const City& city = workspace.document().city();
        if (ticks >= city.rules().ticksPerRecord)
            workspace.say(Tr::tr("Undo went back to %1.").arg(city.rules().dateText(city.tick)));
    });
    // The names without the step, for the shortcut sheet.
    undo->setWhatsThis(Tr::tr("Undo"));
    redo->setWhatsThis(Tr::tr("Redo"));
    QObject::connect(undo, &QAction::triggered, &document, &Document::undo);
    QObject::connect(redo, &QAction::triggered, &document, &Document::redo);
    show();
}

void addEditMode(Workspace& workspace) {
    Document& document = workspace.document();
    QAction* action = addMenuAction(workspace, kEditMenu, 80, u"editMode"_s, Tr::tr("Edit Mode"), u"Ctrl+E"_s,
                                    render::icon(u"edit-mode"_s));
    action->setCheckable(true);
    describe(action, Tr::tr("Stop time, shape the land and build for free."));
    auto* strip = new EditModeStrip(action);
    workspace.addStrip(Workspace::Strip::AboveMap, strip);

    const auto show = [&document, action, strip] {
        action->setChecked(document.city().mode == Mode::Edit);
        strip->setVisible(action->isChecked());
    };
    QObject::connect(action, &QAction::triggered, strip, [&document, show](bool isOn) {
        document.edit(isOn ? Tr::tr("Enter Edit Mode") : Tr::tr("Leave Edit Mode"),
                      commands::setMode(isOn ? Mode::Edit : Mode::Play));
        show();
    });
    QObject::connect(&document, &Document::cityChanged, strip, show);
    show();
}

} // namespace

void addEditActions(Workspace& workspace) {
    addUndoAndRedo(workspace);
    addEditMode(workspace);
}

} // namespace holm::ui
