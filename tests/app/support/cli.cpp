#include "tests/app/support/cli.h"

#include "core/base/text.h"
#include "tests/support/paths.h"

#include <QFileInfo>

#include <csignal>

namespace holm::test {
namespace {

void prepare(QProcess& process, const Cli& cli) {
    QProcessEnvironment environment;
    for (const char* kept : {"LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"})
        environment.insert(QString::fromLatin1(kept), qEnvironmentVariable(kept));
    environment.insert(u"LC_ALL"_s, cli.locale);
    environment.insert(u"PATH"_s,
                       QFileInfo(program(u"holm-cli"_s)).path() + u':' + qEnvironmentVariable("PATH"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(cli.folder);
    // A test that was started in the background has these turned off.
    process.setChildProcessModifier([] {
        std::signal(SIGINT, SIG_DFL);
        std::signal(SIGHUP, SIG_DFL);
    });
}

Outcome outcomeOf(QProcess& process) {
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

void Cli::start(QProcess& process, const QString& line) const {
    prepare(process, *this);
    process.start(program(u"holm-cli"_s), QProcess::splitCommand(line));
}

Outcome Cli::run(const QString& line, const QByteArray& input) const {
    QProcess process;
    start(process, line);
    process.write(input);
    return outcomeOf(process);
}

Outcome Cli::shell(const QString& line) const {
    QProcess process;
    prepare(process, *this);
    process.start(u"/bin/sh"_s, {u"-c"_s, line});
    return outcomeOf(process);
}

QString preload(const QString& library) {
    return u"ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD='%1/lib%2.so'"_s.arg(
        QCoreApplication::applicationDirPath(), library);
}

} // namespace holm::test
