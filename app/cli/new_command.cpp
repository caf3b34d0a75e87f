#include "app/cli/call.h"
#include "app/cli/city_output.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "core/base/keys.h"
#include "core/edit/command.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/study/levers.h"
#include "core/terrain/generator.h"

namespace holm::cli {
namespace {

QStringList presetKeys() {
    return keysOf<terrain::Preset>(terrain::kPresets.size());
}

terrain::Settings terrainOf(const Call& call) {
    terrain::Settings settings = terrain::defaultSettings(
        static_cast<terrain::Preset>(call.choice(u"terrain"_s, presetKeys()).value_or(0)));
    settings.size =
        call.size(u"size"_s, {terrain::kSmallestSide, terrain::kSmallestSide}).value_or(settings.size);
    const int leastWater = terrain::leastWater(settings.preset, settings.size);
    settings.water =
        static_cast<int>(call.number(u"water"_s, leastWater, terrain::kMostWater).value_or(settings.water));
    settings.seed = call.seed().value_or(0);
    try {
        terrain::check(settings);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
    return settings;
}

} // namespace

int runNew(const QStringList& arguments) {
    const QStringList difficulties =
        keysOf<classic::Difficulty>(static_cast<int>(classic::Difficulty::Hard) + 1);
    const QStringList ruleSets{u"classic"_s, u"town"_s};
    Call call(u"new"_s, Tr::tr("Makes an empty city. Where there is a choice, the first is the default."));
    call.argument(u"OUT"_s, Tr::tr("A name that ends in .holm or .cty."));
    call.option(u"rules"_s, u"RULES"_s, ruleSets.join(u", "));
    call.option(u"size"_s, u"WxH"_s, Tr::tr("The map’s size in cells (120x100)."));
    call.option(u"terrain"_s, u"PRESET"_s, presetKeys().join(u", "));
    call.option(u"water"_s, u"PERCENT"_s, Tr::tr("The share of water."));
    call.option(u"seed"_s, u"N"_s, Tr::tr("The same seed gives the same city (0)."));
    call.option(u"difficulty"_s, u"LEVEL"_s, difficulties.join(u", "));
    call.flag(u"no-disasters"_s, Tr::tr("Turn random disasters off."));
    call.option(u"name"_s, u"TEXT"_s, Tr::tr("The city’s name. Without it, the file’s."));
    CityOutput::declareOptions(call);
    call.parse(arguments);

    const bool isTown = call.choice(u"rules"_s, ruleSets) == 1;
    const auto difficulty = call.choice(u"difficulty"_s, difficulties);
    if (isTown && difficulty)
        throw UsageError(Tr::tr("Town rules have no difficulty."));
    if (!call.text(u"name"_s).isValidUtf16())
        throw UsageError(Tr::tr("--name is not UTF-8 text."));
    const terrain::Settings settings = terrainOf(call);
    const CityOutput output(call, call[0], CityOutput::IfExists::Refuse);

    const auto make = [&] {
        if (isTown && !call.has(u"size"_s) && !call.has(u"terrain"_s) && !call.has(u"water"_s))
            return town::newOriginalGame();
        Map map(terrain::generate(settings));
        if (isTown)
            return town::newFreeTown(std::move(map));
        return classic::newCity(std::move(map), static_cast<classic::Difficulty>(difficulty.value_or(0)),
                                settings.seed);
    };
    City city = make();
    if (call.has(u"no-disasters"_s))
        setRandomDisasters(false).run(city);
    if (call.has(u"name"_s))
        commands::setName(call.text(u"name"_s)).run(city);
    else if (!isStandardStream(call[0]))
        commands::setName(io::titleOfFile(call[0], City::kLongestName)).run(city);
    output.write(city);
    return 0;
}

} // namespace holm::cli
