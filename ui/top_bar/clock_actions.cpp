#include "core/base/text.h"
#include "ui/render/icons.h"
#include "ui/top_bar/controls.h"
#include "ui/workspace/actions.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace holm::ui {
namespace {

constexpr auto kMenu = Workspace::Menu::City;

QList<QAction*> addSpeeds(Workspace& workspace) {
    const std::array<std::pair<QString, QString>, 5> speeds{
        {{u"speed-slow"_s, Tr::tr("Slow")},
         {u"speed-normal"_s, Tr::tr("Normal")},
         {u"speed-fast"_s, Tr::tr("Fast")},
         {u"speed-faster"_s, Tr::tr("Faster")},
         {u"speed-fastest"_s, Tr::tr("As Fast as Possible")}}};
    auto* group = new QActionGroup(&workspace.window());
    for (int i = 0; const auto& [name, text] : speeds) {
        QAction* action =
            addMenuAction(workspace, kMenu, 1, name, text, QString::number(i + 1), render::icon(name));
        action->setCheckable(true);
        group->addAction(action);
        QObject::connect(action, &QAction::triggered, action, [&document = workspace.document(), i] {
            document.setSpeed(static_cast<Speed>(i));
            document.setRunning(true);
        });
        ++i;
    }
    return group->actions();
}

/// The events that stop the clock at every speed, until the player unticks them.
void addPauseMenu(Workspace& workspace) {
    auto* menu = new QMenu(Tr::tr("Pause For"), &workspace.window());
    menu->menuAction()->setObjectName("pauseFor");
    workspace.addToMenu(kMenu, 2, menu->menuAction());
    const auto add = [menu, &document = workspace.document()](TickEvent event, const QString& name,
                                                              const QString& text) {
        const QString key = u"game/"_s + name;
        QAction* action = menu->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(QSettings().value(key, true).toBool());
        document.setPausesOn(document.pausesOn().setFlag(event, action->isChecked()));
        QObject::connect(action, &QAction::toggled, &document, [&document, event, key](bool isOn) {
            document.setPausesOn(document.pausesOn().setFlag(event, isOn));
            QSettings().setValue(key, isOn);
        });
    };
    add(TickEvent::Disaster, u"pauseForDisaster"_s, Tr::tr("A Disaster"));
    add(TickEvent::Collapse, u"pauseForCollapse"_s, Tr::tr("A Collapse of the Population"));
    add(TickEvent::MoneyShort, u"pauseForMoney"_s, Tr::tr("An Empty Treasury"));
}

} // namespace

ClockActions addClockActions(Workspace& workspace) {
    Document& document = workspace.document();
    ClockActions clock{
        addMenuAction(workspace, kMenu, 0, u"pause"_s, Tr::tr("Pause")),
        addMenuAction(workspace, kMenu, 0, u"step"_s, Tr::tr("Step"), u"."_s, render::icon(u"step"_s)),
        addSpeeds(workspace)};

    QObject::connect(clock.pause, &QAction::triggered, &document,
                     [&document] { document.setRunning(!document.isRunning()); });
    QObject::connect(clock.step, &QAction::triggered, &document, [&document] { document.step(); });

    const auto showClock = [&document, clock] {
        QList<QKeySequence> keys{QKeySequence(u"Ctrl+Space"_s)};
        if (!document.city().rules().needsLetterKeys)
            keys.prepend(Qt::Key_P);
        const bool isRunning = document.isRunning();
        clock.pause->setShortcuts(keys);

        clock.pause->setText(isRunning ? Tr::tr("Pause") : Tr::tr("Run"));
        clock.pause->setIcon(render::icon(isRunning ? u"pause"_s : u"play"_s));
        describe(clock.pause);
        // No speed is lit while the city stands still.
        for (int speed = 0; QAction * action : clock.speeds)
            action->setChecked(static_cast<Speed>(speed++) == document.speed() && isRunning);
    };
    const auto enable = [&document, clock] {
        for (QAction* action : clock.speeds + QList{clock.pause, clock.step})
            action->setEnabled(document.city().canAdvance());
    };
    QObject::connect(&document, &Document::clockChanged, clock.pause, showClock);
    QObject::connect(&document, &Document::opened, clock.pause, showClock);
    QObject::connect(&document, &Document::cityChanged, clock.pause, enable);
    showClock();
    enable();
    addPauseMenu(workspace);
    return clock;
}

} // namespace holm::ui
