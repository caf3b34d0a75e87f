#include "core/rules/classic/budget.h"

#include "core/base/text.h"
#include "core/rules/classic/advice.h"
#include "core/rules/classic/damage.h"
#include "core/rules/classic/parameters.h"
#include "core/rules/classic/traffic.h"

namespace holm::classic {
namespace {

constexpr int kLandValuePerTaxUnit = 120;
constexpr std::array kTaxTenths{14, 12, 8};
constexpr std::array kUpkeepTenths{7, 9, 12};
constexpr int kExtraForBridge = 4;
constexpr int kUpkeepOfRail = 2;
constexpr Money kUpkeepOfStation = 100;

/// With less upkeep than this, roads crumble.
constexpr int kSoundUpkeep = 30;
constexpr int kCrumbleDie = 16384;

} // namespace

QString nameOf(Service service) {
    return service == kTransport     ? Tr::tr("Transport")
           : service == kFireService ? Tr::tr("Fire service")
                                     : Tr::tr("Police");
}

std::array<int, kServiceCount> fundingOf(const ClassicSimulation& sim) {
    return {parameter<int>(sim, "transport_funding"), parameter<int>(sim, "fire_funding"),
            parameter<int>(sim, "police_funding")};
}

Statement payServices(Money funds, Money taxes, const std::array<Money, kServiceCount>& requested,
                      const std::array<int, kServiceCount>& funding) {
    Statement statement{taxes, requested};
    Money cash = std::max<Money>(0, funds + taxes);
    for (int service = 0; service < kServiceCount; ++service) {
        const Money granted = requested[service] * funding[service] / 100;
        statement.paid[service] = std::min(granted, cash);
        statement.fellShort = statement.fellShort || granted > cash;
        cash -= statement.paid[service];
    }
    return statement;
}

Statement estimateBudget(const City& city) {
    const ClassicSimulation& sim = simulationOf(city);
    const State& state = sim.state;
    const Counts& counts = sim.index.counts;
    if (counts.census.taxBase() == 0)
        return {};
    const auto difficulty = parameter<Difficulty>(sim, "difficulty");
    const Money taxes = counts.census.taxBase() * state.layers.averageLandValue / kLandValuePerTaxUnit *
                        parameter<int>(sim, "tax") * byDifficulty(difficulty, kTaxTenths) / 10;
    const Money track = counts.roads + kExtraForBridge * counts.roadBridges +
                        countHeavyRoads(state.layers.traffic, sim.index.sources.roads) +
                        kUpkeepOfRail * counts.rails;
    return payServices(city.funds, taxes,
                       {track * byDifficulty(difficulty, kUpkeepTenths) / 10,
                        kUpkeepOfStation * counts.of(Kind::FireStation),
                        kUpkeepOfStation * counts.of(Kind::Police)},
                       fundingOf(sim));
}

TickEvents settleBudget(City& city) {
    State& state = simulationOf(city).state;
    const bool wasShort = state.lastBudget.fellShort;
    state.lastBudget = estimateBudget(city);
    city.funds = std::min(kMostMoney, city.funds + state.lastBudget.cashFlow());
    // A city that stays poor is stopped and told once, not every year.
    if (!state.lastBudget.fellShort || wasShort)
        return TickEvent::Budget;
    tell(state.advice, {city.tick, Topic::MoneyShort});
    return TickEvent::Budget | TickEvent::MoneyShort;
}

int upkeepOf(const Statement& budget) {
    return static_cast<int>(kFullUpkeep * budget.fundedShare(kTransport));
}

void crumble(City& city, const Statement& budget) {
    const int upkeep = upkeepOf(budget);
    if (upkeep >= kSoundUpkeep)
        return;
    // Striking that share of all cells is the same as rolling for each road, and needs no list of roads.
    const int strikes =
        (city.map.size().area() * (kSoundUpkeep + 1 - upkeep) + city.random.below(kCrumbleDie)) / kCrumbleDie;
    Damage damage(city);
    for (int strike = 0; strike < strikes; ++strike) {
        const CellPos pos = randomCellIn(city.map.bounds(), city.random);
        if (carriesTrips(city.map[pos]) && !city.map[pos].has(Network::Wire))
            damage.wreck(pos);
    }
    damage.commit();
}

} // namespace holm::classic
