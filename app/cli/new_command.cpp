#include "app/cli/arguments.h"
#include "app/cli/city_output.h"
#include "app/cli/parameter_options.h"
#include "app/cli/streams.h"
#include "app/cli/subcommands.h"
#include "core/base/keys.h"
#include "core/rules/new_game.h"
#include "core/rules/rule_sets.h"
#include "core/script/commands.h"
#include "core/terrain/generator.h"

namespace holm::cli {
namespace {

QStringList presetKeys() {
    return keysOf<terrain::Preset>(terrain::kPresets.size());
}

terrain::Settings terrainOf(const Arguments& arguments) {
    terrain::Settings settings = terrain::defaultSettings(
        static_cast<terrain::Preset>(arguments.choice(u"terrain"_s, presetKeys()).value_or(0)));
    settings.size =
        arguments.size(u"size"_s, {terrain::kSmallestSide, terrain::kSmallestSide}).value_or(settings.size);
    const int leastWater = terrain::leastWater(settings.preset, settings.size);
    settings.water = static_cast<int>(
        arguments.number(u"water"_s, leastWater, terrain::kMostWater).value_or(settings.water));
    settings.seed = arguments.seed().value_or(0);
    asUsage([&] { terrain::check(settings); });
    return settings;
}

/// A game on its own island, if these rules have one and no option describes other land.
NewGame gameOf(const Arguments& arguments, const RuleSet& rules) {
    const bool isLandGiven =
        arguments.has(u"size"_s) || arguments.has(u"terrain"_s) || arguments.has(u"water"_s);
    std::vector<NewGame> games = newGames();
    std::erase_if(games, [&](const NewGame& game) {
        return game.rules != &rules || (isLandGiven && game.kind.ownIsland);
    });
    if (games.empty())
        throw UsageError(Tr::tr("%1 rules are only played on their own island.").arg(rules.name.text()));
    const auto own =
        std::ranges::find_if(games, [](const NewGame& game) { return game.kind.ownIsland != nullptr; });
    return own != games.end() ? *own : games.front();
}

} // namespace

int runNew(const QStringList& words) {
    QStringList ruleKeys;
    for (const RuleSet* rules : ruleSets())
        ruleKeys += rules->key;
    Arguments arguments(u"new"_s,
                        Tr::tr("Makes an empty city. Where there is a choice, the first is the default."));
    arguments.argument(u"OUT"_s, Tr::tr("A name that ends in .holm or .cty."));
    arguments.option(u"rules"_s, u"RULES"_s, ruleKeys.join(u", "));
    arguments.option(u"size"_s, u"WxH"_s, Tr::tr("The map’s size in cells (120x100)."));
    arguments.option(u"terrain"_s, u"PRESET"_s, presetKeys().join(u", "));
    arguments.option(u"water"_s, u"PERCENT"_s, Tr::tr("The share of water."));
    arguments.option(u"seed"_s, u"N"_s, Tr::tr("The same seed gives the same city (0)."));
    declareParameters(arguments);
    arguments.option(u"name"_s, u"TEXT"_s, Tr::tr("The city’s name. Without it, the file’s."));
    CityOutput::declareOptions(arguments);
    arguments.parse(words);

    const RuleSet& rules = *ruleSets()[arguments.choice(u"rules"_s, ruleKeys).value_or(0)];
    const NewGame game = gameOf(arguments, rules);
    const auto parameters = asUsage([&] { return settingsOf(arguments, rules); });
    if (!arguments.text(u"name"_s).isValidUtf16())
        throw UsageError(Tr::tr("--name is not UTF-8 text."));
    const terrain::Settings settings = terrainOf(arguments);
    const CityOutput output(arguments, arguments[0], CityOutput::IfExists::Refuse);

    City city =
        game.start(game.kind.ownIsland ? Map() : Map(terrain::generate(settings)), settings.seed, parameters);
    if (arguments.has(u"name"_s))
        perform(city, commands::setName(arguments.text(u"name"_s)));
    else if (!isStandardStream(arguments[0]))
        perform(city, commands::setName(io::titleOfFile(arguments[0], City::kLongestName)));
    output.write(city);
    return 0;
}

} // namespace holm::cli
