#include "app/cli/output_checks.h"

#include "app/cli/streams.h"

namespace holm::cli {
namespace {

QString fileOfOutput(const QString& path) {
    return isStandardStream(path) ? u"/dev/stdout"_s : path;
}

Error refusalOf(const QString& path, const QString& cause) {
    return io::cannotWrite(isStandardStream(path) ? Tr::tr("standard output") : path, cause);
}

} // namespace

void checkOutput(const QString& path, const QStringList& inputs) {
    if (path.isEmpty())
        throw UsageError(Tr::tr("An output’s name is empty."));
    if (std::ranges::any_of(inputs, [&](const QString& input) { return isInput(path, input); }))
        throw refusalOf(path, Tr::tr("It is an input of this command."));
    if (isStandardStream(path))
        return;
    const std::filesystem::path target = io::targetOf(path);
    std::error_code error;
    if (!std::filesystem::exists(target.parent_path(), error) && !error)
        throw refusalOf(path, Tr::tr("Its folder does not exist."));
    if (!io::isDescriptor(target) && (isStandardOutput(path) || isSameOutput(path, u"/dev/stderr"_s)))
        throw refusalOf(path, Tr::tr("Standard output or standard error already goes there."));
    // Opening it is the only sure test, and changes nothing.
    openOutput(path);
}

void checkExport(const Arguments& arguments, const QString& path, const QStringList& inputs) {
    checkOutput(path, inputs);
    if (!arguments.has(u"force"_s) && io::holdsCity(fileOfOutput(path)))
        throw refusalOf(path, Tr::tr("It is a city. Add --force to replace it."));
}

void declareForce(Arguments& arguments) {
    arguments.flag(u"force"_s, Tr::tr("Write over a file that would otherwise be refused."));
}

bool isInput(const QString& output, const QString& input) {
    return !input.isEmpty() &&
           io::isSameFile(fileOfOutput(output), isStandardStream(input) ? u"/dev/stdin"_s : input);
}

bool isSameOutput(const QString& a, const QString& b) {
    return io::isSameFile(fileOfOutput(a), fileOfOutput(b));
}

bool isStandardOutput(const QString& path) {
    return isSameOutput(path, u"-"_s);
}

} // namespace holm::cli
