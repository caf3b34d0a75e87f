#include "core/edit/construction.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/simulation.h"
#include "core/rules/town/solver.h"

#include <QJsonObject>
#include <QLocale>

namespace holm::town {
namespace {

/// The buildings come first, so a kind is also its tool's row.
std::vector<Tool> makeTools() {
    std::vector<Tool> tools = toolsOf(kBuildings);
    tools.push_back(bulldozer(kClearingPrice, Tr::mark("Takes away a building, and its weight.")));
    for (const Ground ground :
         {Ground::Water, Ground::Grass, Ground::Forest, Ground::Sand, Ground::Marsh, Ground::Rock})
        tools.push_back(ground == Ground::Grass
                            ? toolOf(ground, kReclaimingPrice, Tr::mark("Reclaims the sea beside land."))
                            : toolOf(ground, {}, Tr::mark("Paints this ground.")));
    return tools;
}

QString moneyText(Money money) {
    const QString amount = Tr::tr("$%1M").arg(numberText(std::abs(money)));
    return money < 0 ? QLocale().negativeSign() + amount : amount;
}

constexpr GameKind kGames[]{
    {Tr::mark("Free town"), Tr::mark("Keep four kinds of building in balance, on any land, without end."),
     nullptr, [](City& city, std::uint64_t) { startFreeTown(city); }},
    {Tr::mark("Original town"), Tr::mark("The ZX Spectrum game: one small island and a hundred years."),
     [] { return Map(kOriginalIsland); },
     [](City& city, std::uint64_t) { startGame(city, kStartingFunds, kOriginalCursor); }},
};

} // namespace

const RuleSet& ruleSet() {
    static const RuleSet rules{
        .key = u"town"_s,
        .name = Tr::mark("Town"),

        .buildings = kBuildings,
        .tools = makeTools(),
        .overlays = overlays(),
        .verbs = verbs(),

        .ticksPerYear = kTicksPerYear,
        // As on the Spectrum.
        .ticksPerSecond = 4,
        .yearAt = yearOfTick,
        .dateText = [](Tick tick) { return QString::number(static_cast<qint64>(yearOfTick(tick))); },
        .moneyText = moneyText,

        .measures = measureTable(),
        .bestGame = {Tr::mark("Best Town game"), Tr::mark("Compare with the Best Town Game"),
                     [] { return bestGame(); }},

        .makeSimulation = []() -> std::unique_ptr<Simulation> { return std::make_unique<TownSimulation>(); },

        .games = kGames,
        // It has no rate to set, but programs that read any city expect the key.
        .addInfo = [](const City&, QJsonObject& info) { info[u"tax"] = 0; },
        .needsLetterKeys = true,
    };
    return rules;
}

} // namespace holm::town
