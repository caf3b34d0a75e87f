#include "core/rules/classic/roamers.h"

#include "core/rules/classic/damage.h"

namespace holm::classic {
namespace {

constexpr int kTornadoSteps = 3;
constexpr int kShortestTornado = 20;
constexpr int kLongestTornado = 40;
/// A tornado makes for one spot after another, each at most this far away.
constexpr int kTornadoSwerve = 6;
constexpr int kMonsterSteps = 2;
constexpr int kLongestRampage = 1000;
/// On a large map the monster does not smell farther than across the classic one.
constexpr CellPos kMonsterScent{120, 100};

CellPos mostPollutedNear(const City& city, CellPos pos) {
    const FineLayer& pollution = simulationOf(city).state.layers.pollution;
    const CellRect area =
        CellRect::spanning(pos - kMonsterScent, pos + kMonsterScent).intersected(city.map.bounds());
    CellPos worst = area.centre();
    for (const CellPos cell : area)
        if (pollution[cell] > pollution[worst])
            worst = cell;
    return worst;
}

/// One cell toward the goal, on a line that wobbles.
void stepToward(Roamer& roamer, Random& random) {
    const CellPos way = roamer.goal - roamer.pos;
    if (way == CellPos{})
        return;
    if (random.below(std::abs(way.x) + std::abs(way.y)) < std::abs(way.x))
        roamer.pos.x += way.x > 0 ? 1 : -1;
    else
        roamer.pos.y += way.y > 0 ? 1 : -1;
}

} // namespace

void releaseRoamer(City& city, Disaster kind, CellPos pos) {
    std::vector<Roamer>& roamers = simulationOf(city).state.disasters.roamers;
    if (roamers.size() == Disasters::kMostAtOnce)
        roamers.erase(roamers.begin());
    if (kind == Disaster::Tornado)
        roamers.push_back({kind, pos, pos, pos, pos, city.random.between(kShortestTornado, kLongestTornado)});
    else
        roamers.push_back({kind, pos, pos, mostPollutedNear(city, pos), pos, kLongestRampage});
}

void moveRoamers(City& city, std::vector<Roamer>& roamers) {
    Damage damage(city);
    for (Roamer& roamer : roamers) {
        const bool isTornado = roamer.kind == Disaster::Tornado;
        roamer.from = roamer.pos;
        --roamer.ticksLeft;
        for (int step = 0; step < (isTornado ? kTornadoSteps : kMonsterSteps); ++step) {
            if (roamer.pos == roamer.goal && isTornado)
                roamer.goal = randomCellIn(
                    CellRect::square(roamer.pos).grown(kTornadoSwerve).intersected(city.map.bounds()),
                    city.random);
            else if (roamer.pos == roamer.goal && std::exchange(roamer.goal, roamer.home) == roamer.home)
                roamer.ticksLeft = 0;
            stepToward(roamer, city.random);
            damage.wreck(roamer.pos);
        }
    }
    std::erase_if(roamers, [](const Roamer& roamer) { return roamer.ticksLeft <= 0; });
    damage.commit();
}

} // namespace holm::classic
