#include "tests/app/support/cli.h"

#include "core/base/text.h"
#include "tests/support/paths.h"

namespace holm::test {

void Cli::start(QProcess& process, const QString& line) const {
    QProcessEnvironment environment;
    for (const char* kept : {"LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"})
        environment.insert(QString::fromLatin1(kept), qEnvironmentVariable(kept));
    environment.insert(u"LC_ALL"_s, locale);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program(u"holm-cli"_s), QProcess::splitCommand(line));
}

Outcome Cli::run(const QString& line, const QByteArray& input) const {
    QProcess process;
    start(process, line);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace holm::test
