#include "ui/scenarios/install_scenarios.h"

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/model/parameters.h"
#include "core/script/commands.h"
#include "core/script/scenario_lines.h"
#include "ui/files/background.h"
#include "ui/files/prompts.h"
#include "ui/render/icons.h"
#include "ui/scenarios/chooser.h"
#include "ui/scenarios/editor.h"
#include "ui/scenarios/strip.h"
#include "ui/workspace/actions.h"

#include <QAction>
#include <QMainWindow>

namespace holm::ui {
namespace {

constexpr int kNewGroup = 0;
constexpr int kSaveGroup = 30;

void chooseScenario(Workspace& workspace) {
    auto* chooser = new ScenarioChooser(&workspace.window());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(chooser, &ScenarioChooser::chosen, chooser, [&workspace, chooser](const City& city) {
        if (workspace.startCity(city))
            chooser->accept();
    });
    chooser->open();
}

/// The copy is in Play mode, and the author stays in Edit mode with the open city.
void savePlayableCopy(Workspace& workspace, const QString& title) {
    QWidget& window = workspace.window();
    City copy = workspace.document().city();
    // Named after the scenario, so that it does not replace the author's own file.
    const QString path = askWhereToSave(window, Tr::tr("Save as Scenario"), usualPathOf(title));
    if (path.isEmpty())
        return;
    copy.mode = Mode::Play;
    if (workOnFile(window, Tr::tr("Save as Scenario"), Wait::ToTheEnd, [&] { io::saveCity(copy, path); }))
        workspace.say(Tr::tr("Saved the scenario as “%1”. Open it to play.").arg(fileNameOf(path)));
}

void saveAsScenario(Workspace& workspace, const ScenarioEditor& editor) {
    // The open city keeps it first, so that what was typed is not lost if no file is written.
    const Scenario scenario = editor.scenario();
    const City& city = workspace.document().city();
    Command write(scenarioLines(scenario, city.rules()).join(u'\n'));
    if (findParameter(city.rules(), kRandomDisasters) != nullptr)
        write.then(commands::setRandomDisasters(editor.wantsRandomDisasters()));
    if (workspace.document().edit(Tr::tr("Write Scenario"), write))
        savePlayableCopy(workspace, scenario.title);
}

void writeScenario(Workspace& workspace) {
    if (workspace.document().city().mode != Mode::Edit)
        return workspace.say(Tr::tr("That can only be done in Edit mode."), Workspace::Tone::Warning);
    ScenarioEditor editor(workspace.document().city(), &workspace.window());
    if (editor.exec() == QDialog::Accepted)
        saveAsScenario(workspace, editor);
}

} // namespace

void installScenarios(Workspace& workspace) {
    QMainWindow* window = &workspace.window();
    QAction* choose = addMenuAction(workspace, Workspace::Menu::File, kNewGroup, u"scenarios"_s,
                                    Tr::tr("S&cenarios…"), {}, render::icon(u"scenario"_s));
    QObject::connect(choose, &QAction::triggered, window, [&workspace] { chooseScenario(workspace); });

    QAction* write = addMenuAction(workspace, Workspace::Menu::File, kSaveGroup, u"saveAsScenario"_s,
                                   Tr::tr("Save as Scenar&io…"));
    QObject::connect(write, &QAction::triggered, window, [&workspace] { writeScenario(workspace); });
    const auto follow = [&workspace, write] {
        write->setEnabled(!goalMeasures(workspace.document().city().rules()).empty());
    };
    QObject::connect(&workspace.document(), &Document::opened, write, follow);
    follow();

    new ScenarioStrip(workspace);
}

} // namespace holm::ui
