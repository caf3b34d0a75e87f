#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/files/files.h"
#include "ui/files/prompts.h"
#include "ui/files/recent_files.h"
#include "ui/render/map_renderer.h"
#include "ui/workspace/workspace.h"

#include <QFileInfo>
#include <QMainWindow>

namespace holm::ui {
namespace {

constexpr QSize kPictureSize{180, 150};

/// Puts what is known of the city into the prompt, or else why it cannot be read.
std::optional<io::LoadedCity> present(const RecoverySlot& slot, Prompt& prompt, QWidget& window) {
    const QString time = QLocale().toString(QFileInfo(slot.cityPath()).lastModified(), QLocale::ShortFormat);
    const QString opening =
        Tr::tr("Holm did not close properly. It kept this city on %1.").arg(time) + u"\n\n"_s;
    try {
        auto loaded = loadInBackground(window, slot.cityPath());
        if (!loaded)
            return {};
        const City& city = loaded->city;
        prompt.setText(
            opening +
            (city.name + u'\n' + citySummary(city.year(), city.simulation().population())).trimmed());
        QImage picture = render::renderThumbnail(city.map, kPictureSize * window.devicePixelRatio());
        picture.setDevicePixelRatio(window.devicePixelRatio());
        prompt.setIconPixmap(QPixmap::fromImage(std::move(picture)));
        prompt.addAnswer(Prompt::Open, "recover", Tr::tr("&Recover"));
        return loaded;
    } catch (const Error& error) {
        prompt.setText(opening + error.message());
        return {};
    }
}

} // namespace

bool askAboutRecovery(Workspace& workspace) {
    QMainWindow& window = workspace.window();
    for (RecoverySlot& slot : RecoverySlot::orphans()) {
        Prompt prompt(window, "recoveryPrompt", Prompt::Warning, {});
        auto loaded = present(slot, prompt, window);
        if (prompt.text().isEmpty())
            return false;
        prompt.addAnswer(Prompt::Cancel, "later", Tr::tr("&Not Now"));
        prompt.addAnswer(Prompt::Discard, "discardRecovery", Tr::tr("&Discard"));
        const auto answer = prompt.ask();
        if (answer == Prompt::Open && loaded) {
            if (!workspace.mayLeaveCity())
                return false;
            workspace.document().file().recover(std::move(loaded->city), std::move(slot));
            return true;
        }
        if (answer == Prompt::Discard)
            slot.clear();
    }
    return false;
}

} // namespace holm::ui
