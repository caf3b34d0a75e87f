#include "ui/desktop/install_desktop.h"

#include "core/base/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/preferences.h"
#include "ui/render/icons.h"
#include "ui/toolkit/latin_keys.h"
#include "ui/workspace/actions.h"

#include <QAction>
#include <QDialog>
#include <QMainWindow>
#include <QPointer>

namespace holm::ui {
namespace {

using Menu = Workspace::Menu;

void keepTitle(Workspace& workspace) {
    Document& document = workspace.document();
    QMainWindow& window = workspace.window();
    const auto show = [&document, &window] {
        // Qt takes "[*]" for the place of the modified mark, unless it is doubled.
        const QString name = document.city().name.simplified().replace(u"[*]"_s, u"[*][*]"_s);
        window.setWindowTitle((name.isEmpty() ? Tr::tr("Unnamed city") : name) + u" [*]"_s);
        window.setWindowModified(document.isModified());
    };
    QObject::connect(&document, &Document::cityChanged, &window, show);
    QObject::connect(&document, &Document::modifiedChanged, &window, show);
    show();
}

/// Makes the action open a dialog, or raise the one that it has opened.
template <typename Make>
void openOn(QAction* action, QMainWindow& window, Make make) {
    QObject::connect(action, &QAction::triggered, &window,
                     [&window, make, dialog = QPointer<QDialog>()]() mutable {
                         if (!dialog || dialog->isHidden())
                             dialog = make(&window);
                         dialog->show();
                         dialog->raise();
                         dialog->activateWindow();
                     });
}

} // namespace

void installDesktop(Workspace& workspace) {
    QMainWindow& window = workspace.window();
    keepTitle(workspace);
    takeLatinShortcuts(window);

    QAction* quit = addMenuAction(workspace, Menu::File, 99, u"quit"_s, Tr::tr("&Quit"), u"Ctrl+Q"_s);
    quit->setMenuRole(QAction::QuitRole);
    QObject::connect(quit, &QAction::triggered, &window, &QWidget::close);

    QAction* fullScreen =
        addMenuAction(workspace, Menu::View, 90, u"fullScreen"_s, Tr::tr("Full Screen"), u"F11"_s);
    QObject::connect(fullScreen, &QAction::triggered, &window,
                     [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });

    QAction* preferences = addMenuAction(workspace, Menu::Edit, 99, u"preferences"_s, Tr::tr("Preferences…"),
                                         u"Ctrl+,"_s, render::icon(u"settings"_s));
    preferences->setMenuRole(QAction::PreferencesRole);
    openOn(preferences, window, makePreferences);

    openOn(
        addMenuAction(workspace, Menu::Help, 0, u"help"_s, Tr::tr("Guide"), u"F1"_s, render::icon(u"help"_s)),
        window, makeHelp);
    openOn(addMenuAction(workspace, Menu::Help, 0, u"shortcuts"_s, Tr::tr("Keyboard Shortcuts"), u"Ctrl+/"_s),
           window, makeShortcutSheet);
    QAction* about = addMenuAction(workspace, Menu::Help, 99, u"about"_s, Tr::tr("About Holm"));
    about->setMenuRole(QAction::AboutRole);
    openOn(about, window, makeAbout);
}

} // namespace holm::ui
