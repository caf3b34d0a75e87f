#include "ui/scenarios/originals_folder.h"

#include "core/scenarios/catalogue.h"

#include <QSettings>

namespace holm::ui {
namespace {

constexpr auto kSetting = "scenarios/originalsFolder";

} // namespace

QString originalsFolder() {
    const QString chosen = scenarios::originalsIn(QSettings().value(kSetting).toString());
    return chosen.isEmpty() ? scenarios::installedOriginals() : chosen;
}

bool chooseOriginalsFolder(const QString& folder) {
    const QString found = scenarios::originalsIn(folder);
    if (!found.isEmpty())
        QSettings().setValue(kSetting, found);
    return !found.isEmpty();
}

} // namespace holm::ui
