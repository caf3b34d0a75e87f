#include "app/cli/command.h"

#include "core/io/files.h"
#include "core/io/holm_format.h"

#include <QDir>
#include <QFileInfo>

#include <cstdio>

namespace holm::cli {
namespace {

std::optional<std::int64_t> numberIn(const QString& text, std::int64_t least, std::int64_t most) {
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    return isNumber && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

} // namespace

Call::Call(QString command, const QString& summary) : command_(std::move(command)) {
    parser_.setApplicationDescription(summary);
    parser_.addOption({{u"h"_s, u"help"_s}, Tr::tr("Show this help.")});
    parser_.addOption({u"version"_s, Tr::tr("Show the version.")});
}

void Call::argument(const QString& name, const QString& help) {
    argumentNames_ += name;
    parser_.addPositionalArgument(name, help);
}

void Call::option(const QString& name, const QString& valueName, const QString& help) {
    parser_.addOption({name, help, valueName});
}

void Call::flag(const QString& name, const QString& help) {
    parser_.addOption({name, help});
}

void Call::parse(const QStringList& arguments) {
    if (!parser_.parse(QStringList(command_) + arguments))
        throw UsageError(parser_.errorText());
    if (has(u"help"_s)) {
        // Qt's first line names the program by its path, and knows nothing of subcommands.
        print(
            Tr::tr("Usage: holm-cli %1 [options]").arg((QStringList(command_) + argumentNames_).join(u' ')));
        print(parser_.helpText().section(u'\n', 1).trimmed());
        throw Answered();
    }
    if (has(u"version"_s)) {
        printVersion();
        throw Answered();
    }
    const QStringList given = parser_.positionalArguments();
    if (given.size() < argumentNames_.size())
        throw UsageError(Tr::tr("%1 is missing.").arg(argumentNames_.at(given.size())));
    if (given.size() > argumentNames_.size())
        throw UsageError(Tr::tr("“%1” is one argument too many.").arg(given.at(argumentNames_.size())));
}

std::optional<std::int64_t> Call::number(const QString& option, std::int64_t least, std::int64_t most) const {
    if (!has(option))
        return {};
    if (const auto number = numberIn(text(option), least, most))
        return number;
    throw UsageError(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                         .arg(option, QString::number(least), QString::number(most), text(option)));
}

std::optional<std::uint64_t> Call::seed() const {
    // A seed has all 64 bits, so the largest do not fit number().
    bool isNumber = false;
    const std::uint64_t seed = text(u"seed"_s).toULongLong(&isNumber);
    if (isNumber)
        return seed;
    return number(u"seed"_s, 0, std::numeric_limits<std::int64_t>::max());
}

std::optional<MapSize> Call::size(const QString& option, int leastSide) const {
    if (!has(option))
        return {};
    const QString value = text(option).toLower().replace(u'×', u'x');
    const auto width = numberIn(value.section(u'x', 0, 0), leastSide, kLargestMapSide);
    const auto height = numberIn(value.section(u'x', 1), leastSide, kLargestMapSide);
    if (!width || !height)
        throw UsageError(
            Tr::tr("--%1 takes WxH, each from %2 to %3 cells, not “%4”.")
                .arg(option, QString::number(leastSide), QString::number(kLargestMapSide), text(option)));
    return MapSize{static_cast<int>(*width), static_cast<int>(*height)};
}

std::optional<int> Call::choice(const QString& option, const QStringList& choices) const {
    if (!has(option))
        return {};
    const qsizetype index = choices.indexOf(text(option).toLower());
    if (index < 0)
        throw UsageError(
            Tr::tr("--%1 takes one of %2, not “%3”.").arg(option, choices.join(u", "), text(option)));
    return static_cast<int>(index);
}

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
