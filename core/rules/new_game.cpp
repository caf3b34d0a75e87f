#include "core/rules/new_game.h"

#include "core/model/parameters.h"
#include "core/rules/rule_sets.h"

namespace holm {

City NewGame::start(Map land, std::uint64_t seed, std::span<const ParameterValue> settings) const {
    City city(kind.ownIsland ? kind.ownIsland() : std::move(land), *rules);
    for (const ParameterValue& setting : settings)
        setParameter(city, setting.key, setting.value);
    if (kind.start)
        kind.start(city, seed);
    return city;
}

std::vector<NewGame> newGames() {
    std::vector<NewGame> games;
    for (const RuleSet* rules : ruleSets()) {
        if (rules->games.empty())
            games.push_back({rules, {rules->name}});
        for (const GameKind& kind : rules->games)
            games.push_back({rules, kind});
    }
    return games;
}

} // namespace holm
