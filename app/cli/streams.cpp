#include "app/cli/streams.h"

#include "app/cli/posix.h"
#include "core/base/text.h"
#include "core/io/holm_format.h"

#include <cstdio>
#include <utility>

namespace holm::cli {
namespace {

bool isProgressShown = false;

} // namespace

bool isStandardStream(const QString& path) {
    return path == u"-";
}

io::InputFile openInput(const QString& path) {
    return isStandardStream(path) ? io::InputFile(path, stdin) : io::InputFile(path);
}

io::LoadedCity readCity(const QString& path) {
    if (!isStandardStream(path))
        return io::loadCity(path);
    io::LoadedCity loaded = io::decodeCity(openInput(path).readRest(io::kMostUnpackedBytes), path);
    // A plain .cty city is named after its file, and a pipe has no name.
    if (loaded.format == io::Format::Cty)
        loaded.city.name.clear();
    return loaded;
}

io::OutputFile openOutput(const QString& path) {
    return isStandardStream(path) ? io::OutputFile(Tr::tr("standard output"), stdout) : io::OutputFile(path);
}

void writeOutput(const QString& path, const QByteArray& bytes) {
    clearProgress();
    io::OutputFile file = openOutput(path);
    file.write(bytes);
    file.commit();
}

void print(const QString& line) {
    writeOutput(u"-"_s, line.toUtf8() + '\n');
}

void printVersion() {
    print(QStringLiteral("holm-cli " HOLM_VERSION));
}

void tell(const QString& line) {
    clearProgress();
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

void complain(const QString& message) {
    tell(u"holm-cli: "_s + message);
}

void showProgress(const QString& line) {
    isProgressShown = isatty(fileno(stderr)) != 0;
    if (isProgressShown)
        std::fprintf(stderr, "\r%s\x1b[K", qUtf8Printable(line));
}

void clearProgress() {
    if (std::exchange(isProgressShown, false))
        std::fputs("\r\x1b[K", stderr);
}

} // namespace holm::cli
