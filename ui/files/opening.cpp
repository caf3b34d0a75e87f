
#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/files/background.h"
#include "ui/files/files.h"
#include "ui/files/prompts.h"
#include "ui/workspace/workspace.h"

#include <QFileInfo>
#include <QMainWindow>

namespace holm::ui {

std::optional<io::LoadedCity> loadInBackground(QWidget& window, const QString& path) {
    const auto loaded = std::make_shared<std::optional<io::LoadedCity>>();
    if (!runAndWait(window, Tr::tr("Opening “%1”…").arg(fileNameOf(path)), Wait::Cancellable,
                    [loaded, path] { loaded->emplace(io::loadCity(path)); }))
        return {};
    return std::move(*loaded);
}

bool openCityFile(Workspace& workspace, const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    FileStamp stamp;
    std::optional<io::LoadedCity> loaded;
    const auto load = [&] {
        stamp = FileStamp::of(absolute);
        loaded = loadInBackground(workspace.window(), absolute);
        return loaded.has_value();
    };
    try {
        // Asking about unsaved work may have saved it to this very file.
        if (!load() || !workspace.mayLeaveCity() || (stamp != FileStamp::of(absolute) && !load()))
            return false;
    } catch (const Error& error) {
        showFailure(workspace.window(), error.message());
        return false;
    }
    workspace.document().file().open(std::move(loaded.value()), absolute, stamp);
    return true;
}

} // namespace holm::ui
