#include "ui/shell/start.h"

#include "core/base/text.h"
#include "core/io/file_names.h"
#include "core/rules/new_game.h"
#include "core/scenarios/catalogue.h"
#include "ui/files/files.h"
#include "ui/shell/main_window.h"
#include "ui/toolkit/job.h"
#include "ui/welcome/welcome.h"

#include <QApplication>
#include <QSettings>

#include <cstdlib>

namespace holm::ui {
namespace {

/// What a window shows while a file is being read.
City openSea() {
    return newGames().front().start(Map({16, 16}, Ground::Water));
}

MainWindow& showWindow(City city) {
    auto* window = new MainWindow(std::move(city));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

} // namespace

void openFirstWindows(const QString& path) {
    MainWindow& first = showWindow(path.isEmpty() ? scenarios::sampleCity() : openSea());
    if (path.isEmpty()) {
        showWelcome(first);
        askAboutRecovery(first);
    } else if (!askAboutRecovery(first)) {
        if (!openCityFile(first, path)) {
            first.startCity(scenarios::sampleCity());
            showWelcome(first);
        }
    } else if (!io::isSameFile(first.document().file().path(), path)) {
        MainWindow& second = showWindow(openSea());
        if (openCityFile(second, path))
            second.say(Tr::tr("The recovered city is in the other window."));
        else
            second.close();
    }
}

int runUntilQuit() {
    const int status = QApplication::exec();
    // The windows are gone by now, and have finished their saves.
    if (JobBase::isAnyAbandoned()) {
        QSettings().sync();
        std::_Exit(status);
    }
    return status;
}

} // namespace holm::ui
