#include "app/cli/city_output.h"

#include "app/cli/output_checks.h"
#include "app/cli/streams.h"
#include "core/io/cty/cty.h"

namespace holm::cli {
namespace {

io::Format formatOf(const QString& path, bool isHeaded) {
    const auto format = isStandardStream(path) ? io::Format::Holm : io::formatOfName(path);
    if (!format)
        throw UsageError(Tr::tr("The name “%1” must end in .holm or .cty.").arg(path));
    if (isHeaded && format != io::Format::Cty)
        throw UsageError(Tr::tr("--headed is for an output that ends in .cty."));
    return isHeaded ? io::Format::HeadedCty : *format;
}

} // namespace

void CityOutput::declareOptions(Arguments& arguments) {
    declareForce(arguments);
    arguments.flag(u"headed"_s, Tr::tr("Give a .cty file the header that the games of 1989 need."));
}

CityOutput::CityOutput(const Arguments& arguments, QString path, IfExists ifExists, const QString& input)
    : path_(std::move(path)), format_(formatOf(path_, arguments.has(u"headed"_s))) {
    // A file can take the place of the city that it came from, but a stream would be added to it.
    checkOutput(path_, isStandardStream(path_) ? QStringList(input) : QStringList());
    if (arguments.has(u"force"_s) || isStandardStream(path_))
        return;
    if (std::error_code error;
        ifExists == IfExists::Refuse && std::filesystem::exists(io::nativePath(path_), error))
        throw io::cannotWrite(path_, Tr::tr("It already exists. Add --force to replace it."));
    if (format_ != io::Format::Holm && isInput(path_, input))
        throw io::cannotWrite(
            path_,
            Tr::tr("It is the input, and a .cty file holds less than a city. Add --force to replace it."));
}

void CityOutput::checkFits(const City& city) const {
    if (format_ == io::Format::Holm)
        return;
    if (const QString reason = io::cty::whyNotExportable(city); !reason.isEmpty())
        throw io::cannotWrite(path_, reason);
}

void CityOutput::write(const City& city) const {
    const io::EncodedCity encoded = io::encodeCity(city, path_, format_);
    writeOutput(path_, encoded.bytes);
    for (const QString& note : encoded.notes)
        tell(note);
}

} // namespace holm::cli
