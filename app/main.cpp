#include "core/base/language.h"
#include "core/base/text.h"
#include "core/io/file_names.h"
#include "ui/dialogs/preferences.h"
#include "ui/files/files.h"
#include "ui/render/icons.h"
#include "ui/sandworm/sandworm_window.h"
#include "ui/shell/start.h"
#include "ui/toolkit/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

namespace {

using namespace holm;

constexpr int kUsageError = 2;

/// --help and --version must work without a display, which a QApplication insists on.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    for (const std::string_view argument : std::span(argv, argc))
        if (argument == "-h" || argument == "--help" || argument == "--help-all" || argument == "-v" ||
            argument == "--version")
            return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

int playSandworm() {
    ui::SandwormWindow window;
    window.show();
    return QApplication::exec();
}

int playCity(const QString& path) {
    ui::keepWorkOnSignals();
    ui::openFirstWindows(path.isEmpty() ? path : io::absolutePath(path));
    return ui::runUntilQuit();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName(u"Holm"_s);
    QCoreApplication::setApplicationName(u"Holm"_s);
    QCoreApplication::setApplicationVersion(u"" HOLM_VERSION ""_s);
    const auto application = makeApplication(argc, argv);
    installLanguage(ui::preferredLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A city editor and simulator."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption sandworm(u"sandworm"_s, Tr::tr("Play Sandworm, the arcade game."));
    parser.addOption(sandworm);
    parser.addPositionalArgument(u"CITY"_s, Tr::tr("A .holm or .cty file to open."), u"[CITY]"_s);
    const QStringList arguments = io::argumentsOf(argc, argv);
    if (!parser.parse(arguments) || parser.positionalArguments().size() > 1) {
        const QString fault = parser.unknownOptionNames().isEmpty() && parser.positionalArguments().size() > 1
                                  ? Tr::tr("Holm opens one city at a time.")
                                  : parser.errorText();
        QTextStream(stderr) << "holm: " << fault << '\n';
        return kUsageError;
    }
    parser.process(arguments);

    QApplication::setApplicationDisplayName(u"Holm"_s);
    QApplication::setDesktopFileName(u"holm"_s);
    QApplication::setWindowIcon(render::applicationIcon());
    ui::applyTheme(ui::preferredTheme());
    return parser.isSet(sandworm) ? playSandworm() : playCity(parser.positionalArguments().value(0));
}
