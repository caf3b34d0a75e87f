#include "app/cli/arguments.h"
#include "app/cli/city_output.h"
#include "app/cli/output_checks.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "core/edit/repeat.h"
#include "core/io/city_info.h"

#include <QJsonDocument>

namespace holm::cli {

int runInfo(const QStringList& words) {
    Arguments arguments(u"info"_s, Tr::tr("Prints a summary of a city as one JSON object."));
    arguments.argument(u"CITY"_s, Tr::tr("A .holm or .cty file."));
    arguments.parse(words);
    checkOutput(u"-"_s, {arguments[0]});

    const io::LoadedCity loaded = readCity(arguments[0]);
    writeOutput(u"-"_s, QJsonDocument(io::cityInfo(loaded.city, loaded.notes)).toJson());
    return 0;
}

int runConvert(const QStringList& words) {
    Arguments arguments(u"convert"_s,
                        Tr::tr("Writes a city in the format that the extension of OUT asks for."));
    arguments.argument(u"IN"_s, Tr::tr("A .holm or .cty file."));
    arguments.argument(u"OUT"_s, Tr::tr("A name that ends in .holm or .cty."));
    arguments.option(u"repeat"_s, u"WxH"_s,
                     Tr::tr("Fill a larger map, of W x H cells, with copies of the city."));
    CityOutput::declareOptions(arguments);
    arguments.parse(words);
    const CityOutput output(arguments, arguments[1], CityOutput::IfExists::Refuse, arguments[0]);

    const io::LoadedCity loaded = readCity(arguments[0]);
    const auto size = arguments.size(u"repeat"_s, loaded.city.map.size());
    for (const QString& note : loaded.notes)
        tell(note);
    output.write(size ? repeatedCity(loaded.city, *size) : loaded.city);
    return 0;
}

} // namespace holm::cli
