#include "core/base/language.h"
#include "core/base/text.h"
#include "core/classic/rules.h"
#include "ui/dialogs/preferences.h"
#include "ui/window/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace holm;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"Holm"_s);
    QApplication::setApplicationName(u"Holm"_s);
    installLanguage(ui::preferredLanguage());
    ui::applyTheme(ui::preferredTheme());
    ui::MainWindow window(classic::newCity(Map(MapSize{120, 100})));
    window.show();
    return QApplication::exec();
}
