#include "core/rules/classic/disasters.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/rules/classic/advice.h"
#include "core/rules/classic/damage.h"
#include "core/rules/classic/parameters.h"
#include "core/rules/classic/roamers.h"

namespace holm::classic {
namespace {

constexpr std::array kDisasterDie{481, 241, 61};
constexpr std::array kMeltdownDie{30001, 20001, 10001};
constexpr std::array<std::optional<Disaster>, 9> kDraws{
    Disaster::Fire,       Disaster::Fire,    Disaster::Flood,   Disaster::Flood, Disaster::Tornado,
    Disaster::Earthquake, Disaster::Monster, Disaster::Monster, std::nullopt};
constexpr int kPollutionThatWakesMonster = 60;

/// The classic map. On a larger one a disaster keeps to this much, around a building.
constexpr MapSize kStrikeSize{120, 100};
constexpr int kSearchTries = 300;
constexpr int kFloodTicks = 30;
constexpr int kFewestQuakeStrikes = 300;
constexpr int kMostQuakeStrikes = 1000;
constexpr int kQuakeFireDie = 4;
constexpr int kFalloutCells = 200;
constexpr CellPos kFalloutReach{20, 15};

using Place = std::optional<CellPos>;

CellRect strikeArea(City& city) {
    const MapSize size{std::min(kStrikeSize.width, city.map.width()),
                       std::min(kStrikeSize.height, city.map.height())};
    if (size == city.map.size())
        return city.map.bounds();
    const Buildings& buildings = simulationOf(city).index.buildings;
    const CellPos centre = buildings.size() > 0 ? buildings[city.random.below(buildings.size())].anchor()
                                                : randomCellIn(city.map.bounds(), city.random);
    return {std::clamp(centre.x - size.width / 2, 0, city.map.width() - size.width),
            std::clamp(centre.y - size.height / 2, 0, city.map.height() - size.height), size.width,
            size.height};
}

/// Tries random cells; if it must happen, it then goes through the whole map.
template <typename Suits>
Place findPlace(City& city, int tries, bool mustHappen, Suits suits) {
    const CellRect area = strikeArea(city);
    for (int attempt = 0; attempt < (mustHappen ? kSearchTries : tries); ++attempt)
        if (const CellPos pos = randomCellIn(area, city.random); suits(pos))
            return pos;
    Place found;
    int candidates = 0;
    for (const CellPos pos : mustHappen ? city.map.bounds() : CellRect{})
        if (suits(pos) && city.random.oneIn(++candidates))
            found = pos;
    return found;
}

Place placeFor(City& city, Disaster disaster, bool mustHappen) {
    const Map& map = city.map;
    switch (disaster) {
    case Disaster::Fire:
        return findPlace(city, 1, mustHappen, [&](CellPos pos) {
            const Cell cell = map[pos];
            return cell.isBuilding() && !cell.isAnchor() &&
                   (!isZone(cell.cover) || map[anchorOf(pos, cell)].level() > 0);
        });
    case Disaster::Flood:
        return findPlace(city, kSearchTries, mustHappen, [&](CellPos pos) {
            return isFloodable(map[pos]) && std::ranges::any_of(kSides, [&](CellPos side) {
                       return map.contains(pos + side) && map[pos + side].isWater();
                   });
        });
    case Disaster::Monster:
        return findPlace(city, kSearchTries, mustHappen, [&](CellPos pos) { return map[pos].isWater(); });
    case Disaster::Meltdown: {
        const Index& index = simulationOf(city).index;
        int skip = index.counts.of(Kind::Nuclear) > 0 ? city.random.below(index.counts.of(Kind::Nuclear)) : 0;
        for (const Building& building : index.buildings.all())
            if (building.kind == Kind::Nuclear && skip-- == 0)
                return building.anchor();
        return {};
    }
    case Disaster::Earthquake: return strikeArea(city).centre();
    case Disaster::Tornado:
    case Disaster::Explosion: break;
    }
    return randomCellIn(strikeArea(city), city.random);
}

void shake(City& city, Damage& damage, CellPos centre) {
    const CellRect area = CellRect{centre.x - kStrikeSize.width / 2, centre.y - kStrikeSize.height / 2,
                                   kStrikeSize.width, kStrikeSize.height}
                              .intersected(city.map.bounds());
    for (int strikes = city.random.between(kFewestQuakeStrikes, kMostQuakeStrikes); strikes > 0; --strikes)
        if (const CellPos pos = randomCellIn(area, city.random);
            city.map[pos].isBuilding() && !city.map[pos].isAnchor())
            damage.cover(pos, city.random.oneIn(kQuakeFireDie) ? Cover::Fire : Cover::Rubble);
    showShock(city, Disaster::Earthquake, centre);
}

void meltDown(City& city, Damage& damage, CellPos anchor) {
    for (const CellPos pos : footprintOf(anchor, city.map[anchor]))
        if (city.map.belongsTo(pos, anchor))
            damage.cover(pos, Cover::Fire);
    const CellRect area = CellRect::spanning(anchor - kFalloutReach, anchor + kFalloutReach);
    for (int cell = 0; cell < kFalloutCells; ++cell)
        if (const CellPos pos = randomCellIn(area, city.random); !city.map.cellOrSea(pos).isAnchor())
            damage.cover(pos, Cover::Radiation);
    showShock(city, Disaster::Explosion, anchor);
}

bool tryDisaster(City& city, Disaster disaster, bool mustHappen) {
    State& state = simulationOf(city).state;
    const Place place = placeFor(city, disaster, mustHappen);
    if (!place)
        return false;
    Damage damage(city);
    switch (disaster) {
    case Disaster::Fire: damage.ignite(*place); break;
    case Disaster::Flood:
        damage.cover(*place, Cover::Flood);
        state.disasters.floodTicks = kFloodTicks;
        break;
    case Disaster::Earthquake: shake(city, damage, *place); break;
    case Disaster::Tornado:
    case Disaster::Monster: releaseRoamer(city, disaster, *place); break;
    case Disaster::Meltdown: meltDown(city, damage, *place); break;
    case Disaster::Explosion: damage.explode(*place); break;
    }
    damage.commit();
    tell(state.advice, {city.tick, Topic::Disaster, static_cast<int>(disaster), place});
    return true;
}

void tryByChance(City& city, Disaster disaster) {
    if (tryDisaster(city, disaster, false))
        city.history.mark({city.tick, Marker::Kind::Disaster, static_cast<int>(disaster)});
}

template <Disaster disaster>
void forceDisaster(City& city) {
    const Random before = city.random;
    if (tryDisaster(city, disaster, true))
        return;
    city.random = before;
    switch (disaster) {
    case Disaster::Fire: throw Error(Tr::tr("There is no developed building that could catch fire."));
    case Disaster::Flood: throw Error(Tr::tr("There is no land beside water that could flood."));
    case Disaster::Monster: throw Error(Tr::tr("There is no water for the monster to rise from."));
    default: throw Error(Tr::tr("There is no nuclear plant that could melt down."));
    }
}

} // namespace

std::vector<DisasterKind> disasterTable() {
    return {
        {u"fire"_s, Tr::mark("Fire"), forceDisaster<Disaster::Fire>},
        {u"flood"_s, Tr::mark("Flood"), forceDisaster<Disaster::Flood>},
        {u"earthquake"_s, Tr::mark("Earthquake"), forceDisaster<Disaster::Earthquake>},
        {u"tornado"_s, Tr::mark("Tornado"), forceDisaster<Disaster::Tornado>},
        {u"monster"_s, Tr::mark("Monster"), forceDisaster<Disaster::Monster>},
        {u"meltdown"_s, Tr::mark("Meltdown"), forceDisaster<Disaster::Meltdown>},
        {u"explosion"_s, Tr::mark("Explosion"), forceDisaster<Disaster::Explosion>},
    };
}

std::optional<Disaster> drawDisaster(Random& random, Difficulty difficulty, int averagePollution) {
    if (!random.oneIn(byDifficulty(difficulty, kDisasterDie)))
        return {};
    const std::optional<Disaster> drawn = kDraws[random.below(kDraws.size())];
    return drawn == Disaster::Monster && averagePollution <= kPollutionThatWakesMonster ? std::nullopt
                                                                                        : drawn;
}

void advanceDisasters(City& city, ClassicSimulation& sim) {
    State& state = sim.state;
    Disasters& disasters = state.disasters;
    disasters.floodTicks = std::max(0, disasters.floodTicks - 1);
    for (Shock& shock : disasters.shocks)
        --shock.ticksLeft;
    std::erase_if(disasters.shocks, [](const Shock& shock) { return shock.ticksLeft <= 0; });
    if (!disasters.roamers.empty())
        moveRoamers(city, disasters.roamers);
    if (!parameter<bool>(sim, "disasters"))
        return;
    const auto difficulty = parameter<Difficulty>(sim, "difficulty");
    if (const auto drawn = drawDisaster(city.random, difficulty, state.layers.averagePollution))
        tryByChance(city, *drawn);
    for (int plants = sim.index.counts.of(Kind::Nuclear); plants > 0; --plants)
        if (city.random.oneIn(byDifficulty(difficulty, kMeltdownDie)))
            tryByChance(city, Disaster::Meltdown);
}

} // namespace holm::classic
