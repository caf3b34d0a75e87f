#include "core/base/error.h"
#include "core/base/text.h"
#include "core/classic/rules.h"
#include "core/io/city_file.h"
#include "core/scenarios/authoring.h"
#include "ui/render/icons.h"
#include "ui/scenarios/chooser.h"
#include "ui/scenarios/editor.h"
#include "ui/scenarios/strip.h"
#include "ui/window/features.h"

#include <QAction>
#include <QFileDialog>
#include <QMainWindow>
#include <QtConcurrentRun>

namespace holm::ui {
namespace {

constexpr int kNewGroup = 0;
constexpr int kSaveGroup = 20;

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
void savePlayableCopy(Workspace& workspace, const QString& path) {
    QtConcurrent::run([city = workspace.session().snapshot(), path] {
        try {
            City copy = *city;
            copy.mode = Mode::Play;
            io::saveCity(copy, path);
            return QString();
        } catch (const Error& error) {
            return error.message();
        }
    }).then(&workspace.window(), [&workspace, path](const QString& failure) {
        if (failure.isEmpty())
            workspace.say(
                Tr::tr("Saved the scenario as “%1”. Open it to play.").arg(QFileInfo(path).fileName()));
        else
            workspace.say(failure, Workspace::Tone::Warning);
    });
}

void saveAsScenario(Workspace& workspace, const classic::Scenario& scenario) {
    // The open city keeps it first, so that what was typed is not lost if no file is written.
    Session& session = workspace.session();
    const classic::Scenario* before = scenarios::scenarioOf(session.city());
    if (!session.edit(Tr::tr("Write Scenario"), scenarios::setScenario(scenario),
                      scenarios::setScenario(before ? std::optional(*before) : std::nullopt)))
        return;
    auto* dialog =
        new QFileDialog(&workspace.window(), Tr::tr("Save as Scenario"), {}, Tr::tr("Holm cities (*.holm)"));
    dialog->setObjectName("scenarioFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(u"holm"_s);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [&workspace](const QString& path) { savePlayableCopy(workspace, path); });
    dialog->open();
}

void writeScenario(Workspace& workspace) {
    if (workspace.session().city().mode != Mode::Edit)
        return workspace.say(Tr::tr("That can only be done in Edit mode."), Workspace::Tone::Warning);
    auto* editor = new ScenarioEditor(workspace.session().city(), &workspace.window());
    editor->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(editor, &QDialog::accepted, editor,
                     [&workspace, editor] { saveAsScenario(workspace, editor->scenario()); });
    editor->open();
}

} // namespace

void installScenarios(Workspace& workspace) {
    QMainWindow* window = &workspace.window();
    auto* choose = new QAction(render::icon(u"scenario"_s), Tr::tr("S&cenarios…"), window);
    choose->setObjectName("scenarios");
    choose->setStatusTip(Tr::tr("Learn the game, or take on a city in trouble."));
    QObject::connect(choose, &QAction::triggered, window, [&workspace] { chooseScenario(workspace); });
    workspace.addToMenu(Workspace::Menu::File, kNewGroup, choose);

    auto* write = new QAction(Tr::tr("Save as Sce&nario…"), window);
    write->setObjectName("saveAsScenario");
    QObject::connect(write, &QAction::triggered, window, [&workspace] { writeScenario(workspace); });
    workspace.addToMenu(Workspace::Menu::File, kSaveGroup, write);
    const auto follow = [&workspace, write] {
        write->setEnabled(workspace.session().city().rulesAs<classic::ClassicRules>() != nullptr);
    };
    QObject::connect(&workspace.session(), &Session::opened, write, follow);
    follow();

    QObject::connect(new ScenarioStrip(workspace), &ScenarioStrip::chooserRequested, choose,
                     &QAction::trigger);
}

} // namespace holm::ui
