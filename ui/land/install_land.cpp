#include "ui/land/install_land.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/terrain/reshape.h"
#include "ui/files/background.h"
#include "ui/files/prompts.h"
#include "ui/land/dialogs.h"
#include "ui/land/terrain_picture.h"
#include "ui/render/icons.h"
#include "ui/render/png.h"
#include "ui/workspace/actions.h"

#include <QAction>
#include <QMainWindow>

namespace holm::ui {
namespace {

using Menu = Workspace::Menu;

enum Group { kNewGroup = 0, kMapGroup = 10, kPictureGroup = 20, kDetailsGroup = 30 };

/// Offers the way there if the city is in Play mode.
bool reachEditMode(Workspace& workspace) {
    const auto isEditing = [&] { return workspace.document().city().mode == Mode::Edit; };
    if (isEditing())
        return true;
    Prompt prompt(workspace.window(), "editModePrompt", QMessageBox::Question,
                  Tr::tr("This needs Edit mode, where time stands still and everything is free."));
    prompt.addAnswer(QMessageBox::Yes, "switchToEditMode", Tr::tr("Switch to Edit Mode"));
    prompt.addAnswer(QMessageBox::Cancel, "cancel");
    if (prompt.ask() == QMessageBox::Yes)
        workspace.action(u"editMode"_s)->trigger();
    return isEditing();
}

void importTerrain(Workspace& workspace) {
    const QString path =
        askWhatToOpen(workspace.window(), Tr::tr("Import Terrain"), {Tr::tr("PNG picture") + u" (*.png)"_s});
    const auto picture = std::make_shared<QImage>();
    if (!path.isEmpty() && workOnFile(workspace.window(), Tr::tr("Importing…"), Wait::Cancellable,
                                      [picture, path] { *picture = readTerrainPicture(path); }))
        showImport(workspace, *picture);
}

void exportTerrain(Workspace& workspace) {
    const Snapshot city = workspace.document().snapshot();
    // Not the name of the city's own picture, which it would replace.
    const QString path =
        askWhereToWrite(workspace.window(), Tr::tr("Export Terrain"), usualPathOf(city->name) + u"-terrain"_s,
                        u".png"_s, {Tr::tr("PNG picture")})
            .path;
    if (!path.isEmpty() && workOnFile(workspace.window(), Tr::tr("Exporting…"), Wait::ToTheEnd,
                                      [&] { io::writeFile(path, render::pngOf(terrainPicture(city->map))); }))
        workspace.say(Tr::tr("Exported “%1”.").arg(fileNameOf(path)));
}

void clearAllBuilt(Workspace& workspace) {
    const Snapshot city = workspace.document().snapshot();
    Draft draft(*city);
    terrain::clearBuilt(draft);
    if (draft.touched().isEmpty())
        workspace.say(Tr::tr("Nothing is built here."));
    else if (workspace.document().build(Tr::tr("Clear All That Is Built"), Command("clear"), draft.changes()))
        workspace.say(Tr::tr("The land is clear. Undo brings the city back."));
}

} // namespace

void installLand(Workspace& workspace) {
    QAction* newCity = addMenuAction(workspace, Menu::File, kNewGroup, u"newCity"_s, Tr::tr("New City…"),
                                     u"Ctrl+N"_s, render::icon(u"new"_s));
    QObject::connect(newCity, &QAction::triggered, newCity, [&workspace] { showNewCity(workspace); });

    const auto add = [&](Group group, const QString& name, const QString& text, void (*run)(Workspace&),
                         bool needsEditMode = true) {
        QAction* action = addMenuAction(workspace, Menu::Land, group, name, text);
        QObject::connect(action, &QAction::triggered, action, [=, &workspace] {
            if (!needsEditMode || reachEditMode(workspace))
                run(workspace);
        });
    };
    add(kMapGroup, u"resizeMap"_s, Tr::tr("Resize Map…"), showResize);
    add(kMapGroup, u"clearBuilt"_s, Tr::tr("Clear All That Is Built"), clearAllBuilt);
    add(kPictureGroup, u"importTerrain"_s, Tr::tr("Import Terrain…"), importTerrain);
    add(kPictureGroup, u"exportTerrain"_s, Tr::tr("Export Terrain…"), exportTerrain, false);
    add(kDetailsGroup, u"cityDetails"_s, Tr::tr("City Details…"), showCityDetails);
}

} // namespace holm::ui
