#include "app/cli/city_output.h"

#include "app/cli/streams.h"
#include "core/io/files.h"

#include <QFileInfo>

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

void CityOutput::declareOptions(Call& call) {
    call.flag(u"force"_s, Tr::tr("Write over a file that would otherwise be refused."));
    call.flag(u"headed"_s, Tr::tr("Give a .cty file the header that the games of 1989 need."));
}

CityOutput::CityOutput(const Call& call, QString path, IfExists ifExists, const QString& input)
    : path_(std::move(path)), format_(formatOf(path_, call.has(u"headed"_s))) {
    checkOutput(path_);
    if (call.has(u"force"_s) || isStandardStream(path_))
        return;
    if (ifExists == IfExists::Refuse && QFileInfo::exists(path_))
        throw io::cannotWrite(path_, Tr::tr("It already exists. Add --force to replace it."));
    if (format_ != io::Format::Holm && io::isSameFile(input, path_))
        throw io::cannotWrite(
            path_,
            Tr::tr("It is the input, and a .cty file holds less than a city. Add --force to replace it."));
}

void CityOutput::write(const City& city) const {
    const io::EncodedCity encoded = io::encodeCity(city, path_, format_);
    writeOutput(path_, encoded.bytes);
    for (const QString& note : encoded.notes)
        tell(note);
}

} // namespace holm::cli
