#include "app/cli/streams.h"

#include "app/cli/call.h"
#include "core/io/files.h"
#include "core/io/holm_format.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <cstdio>

namespace holm::cli {

bool isStandardStream(const QString& path) {
    return path == u"-";
}

void openInput(QFile& file, const QString& path) {
    file.setFileName(path);
    if (!isStandardStream(path))
        io::openForReading(file);
    else if (!file.open(stdin, QIODevice::ReadOnly))
        throw io::cannotOpen(path, file.errorString());
}

QByteArray readInput(const QString& path, qint64 mostBytes) {
    QFile file;
    openInput(file, path);
    return io::readRest(file, mostBytes);
}

io::LoadedCity readCity(const QString& path) {
    if (!isStandardStream(path))
        return io::loadCity(path);
    io::LoadedCity loaded = io::decodeCity(readInput(path, io::kMostUnpackedBytes), path);
    // A plain .cty city is named after its file, and a pipe has no name.
    if (loaded.format == io::Format::Cty)
        loaded.city.name.clear();
    return loaded;
}

void writeOutput(const QString& path, const QByteArray& bytes) {
    if (!isStandardStream(path))
        return io::writeFile(path, bytes);
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly) || output.write(bytes) != bytes.size() || !output.flush())
        throw Error(Tr::tr("Cannot write to standard output. %1.").arg(output.errorString()));
}

void checkOutput(const QString& path, const QStringList& inputs) {
    if (isStandardStream(path))
        return;
    if (path.isEmpty())
        throw UsageError(Tr::tr("An output’s name is empty."));
    if (!QFileInfo(path).dir().exists())
        throw io::cannotWrite(path, Tr::tr("Its folder does not exist."));
    if (std::ranges::any_of(inputs, [&](const QString& input) { return io::isSameFile(input, path); }))
        throw io::cannotWrite(path, Tr::tr("It is an input of this command."));
}

bool isSameOutput(const QString& a, const QString& b) {
    if (isStandardStream(a) || isStandardStream(b))
        return a == b;
    // Neither file need exist yet.
    const QFileInfo first(a);
    const QFileInfo second(b);
    return io::isSameFile(a, b) || (first.fileName() == second.fileName() && first.dir() == second.dir());
}

void print(const QString& line) {
    writeOutput(u"-"_s, line.toUtf8() + '\n');
}

void printVersion() {
    print(QStringLiteral("holm-cli " HOLM_VERSION));
}

void tell(const QString& line) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

} // namespace holm::cli
