#include "app/cli/arguments.h"
#include "app/cli/interruption.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "core/base/language.h"

namespace holm::cli {
namespace {

struct Subcommand {
    QString name;
    int (*run)(const QStringList&);
    QString summary;
};

std::vector<Subcommand> subcommands() {
    return {
        {u"new"_s, runNew, Tr::tr("Make an empty city.")},
        {u"info"_s, runInfo, Tr::tr("Print a summary of a city as JSON.")},
        {u"convert"_s, runConvert, Tr::tr("Write a city as .holm or .cty.")},
        {u"run"_s, runRun, Tr::tr("Play a script and some years.")},
        {u"forecast"_s, runForecast, Tr::tr("Play many futures, and give the spread of each figure.")},
        {u"render"_s, runRender, Tr::tr("Draw the map as a PNG picture.")},
        {u"town"_s, runTown, Tr::tr("Replay a Town game, or find the best one.")},
    };
}

QString overview() {
    constexpr int kNameWidth = 10;
    QString list;
    for (const Subcommand& subcommand : subcommands())
        list += u"  "_s + subcommand.name.leftJustified(kNameWidth) + subcommand.summary + u'\n';
    return Tr::tr("Usage: holm-cli %1 [options]").arg(u"COMMAND") + u"\n\n"_s + list + u'\n' +
           Tr::tr("“holm-cli COMMAND --help” shows a command’s options.");
}

int dispatch(const QString& name, const QStringList& arguments) {
    for (const Subcommand& subcommand : subcommands())
        if (subcommand.name == name)
            return subcommand.run(arguments);
    if (name == u"help" && !arguments.isEmpty())
        return dispatch(arguments.first(), {u"--help"_s});
    if (name == u"help" || name == u"--help" || name == u"-h")
        print(overview());
    else if (name == u"--version" || name == u"-v")
        printVersion();
    else
        throw UsageError(Tr::tr("There is no command “%1”.").arg(name));
    return 0;
}

int runProgram(const QStringList& arguments) {
    if (arguments.isEmpty()) {
        tell(overview());
        return kUsageError;
    }
    const QString& name = arguments.first();
    try {
        return dispatch(name, arguments.mid(1));
    } catch (const Answered&) {
        return 0;
    } catch (const UsageError& error) {
        const bool isKnown = std::ranges::count(subcommands(), name, &Subcommand::name) > 0;
        complain(error.message());
        tell(Tr::tr("See “%1 --help”.").arg(isKnown ? u"holm-cli "_s + name : u"holm-cli"_s));
        return kUsageError;
    } catch (const Interrupted& interruption) {
        complain(interruption.message());
        endAsInterrupted();
    } catch (const Error& error) {
        complain(error.message());
    }
    return kFailure;
}

} // namespace
} // namespace holm::cli

int main(int argc, char** argv) {
    using namespace holm;
    // Made first, because there may be no memory to make it with later.
    QByteArray noMemory = QByteArrayLiteral("There is not enough memory.");
    try {
        const QCoreApplication application(argc, argv);
        installLanguage();
        noMemory = Tr::tr("There is not enough memory.").toUtf8();
        return cli::runProgram(io::argumentsOf(argc, argv).mid(1));
    } catch (const std::bad_alloc&) {
        cli::clearProgress();
        std::fprintf(stderr, "holm-cli: %s\n", noMemory.constData());
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "holm-cli: %s\n", failure.what());
    }
    return cli::kFailure;
}
