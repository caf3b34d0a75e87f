#include "ui/files/exports.h"

#include "core/base/text.h"
#include "core/io/cty/cty.h"
#include "core/io/files.h"
#include "ui/files/background.h"
#include "ui/files/notes_strip.h"
#include "ui/files/prompts.h"
#include "ui/files/saving.h"
#include "ui/render/map_renderer.h"
#include "ui/render/png.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace holm::ui {
namespace {

/// Makes the file's contents in the background, writes them, and says how it went.
void exportTo(const QString& path, Workspace& workspace, NotesStrip& notes,
              const std::function<io::EncodedCity()>& encode) {
    if (path.isEmpty())
        return;
    QMainWindow& window = workspace.window();

    const QString label = Tr::tr("Exporting…");
    const auto encoded = std::make_shared<io::EncodedCity>();
    if (!workOnFile(window, label, Wait::Cancellable, [encoded, encode] { *encoded = encode(); }) ||
        !workOnFile(window, label, Wait::ToTheEnd, [&] { io::writeFile(path, encoded->bytes); }))
        return;

    const QString name = fileNameOf(path);
    if (encoded->notes.isEmpty())
        workspace.say(Tr::tr("Exported “%1”.").arg(name));
    else
        notes.showNotes(Tr::tr("Exported “%1”, with these changes:").arg(name), encoded->notes);
}

} // namespace

void exportClassicCity(Workspace& workspace, NotesStrip& notes) {
    if (const QString reason = io::cty::whyNotExportable(workspace.document().city()); !reason.isEmpty())
        return showFailure(workspace.window(), reason);
    const Destination to = askWhereToWrite(
        workspace.window(), Tr::tr("Export Classic City"), suggestedStem(workspace.document()), u".cty"_s,
        {Tr::tr("Classic city"), Tr::tr("Classic city with a header, for the games of 1989")});
    exportTo(to.path, workspace, notes, [to, city = workspace.document().snapshot()] {
        return io::encodeCity(*city, to.path, to.filter == 1 ? io::Format::HeadedCty : io::Format::Cty);
    });
}

void exportPicture(Workspace& workspace, NotesStrip& notes) {
    const Destination to =
        askWhereToWrite(workspace.window(), Tr::tr("Export Picture"), suggestedStem(workspace.document()),
                        u".png"_s, {Tr::tr("PNG picture")});
    const Snapshot city = workspace.document().snapshot();
    const render::Scene scene{.city = city.get(), .overlays = workspace.view().overlays()};
    exportTo(to.path, workspace, notes, [city, scene] {
        return io::EncodedCity{
            render::pngOf(render::renderCity(scene, render::usualCellSize(city->map.size())))};
    });
}

} // namespace holm::ui
