#include "core/rules/town/orders.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/news.h"

#include <map>
#include <set>

namespace holm::town {
namespace {

QString tooManyOrders() {
    return Tr::tr("At most %1 orders can wait for their turn.").arg(numberText(State::kMostOrders));
}

QString gameIsOver() {
    return Tr::tr("The game ends in the year 2000, so there is no time left for that.");
}

/// The economy at the first tick that has money to build with, if that comes in the game and within a
/// century.
std::optional<Economy> onceFunded(Economy economy, bool isFreeTown) {
    const Tick end = isFreeTown ? economy.tick + kGameTicks : kGameTicks;
    while (economy.funds <= 0) {
        economy.finishTick();
        if (economy.tick >= end ||
            (economy.funds <= 0 && taxOn(economy.population) == 0 && economy.mix.growth() <= 0))
            return {};
    }
    return economy;
}

/// Plays the ticks of one order, with any wait for money. Returns false if none would come.
bool playOrder(Economy& economy, const CellChange& change, Money price, bool isFreeTown) {
    const std::optional<Economy> funded = onceFunded(economy, isFreeTown);
    if (funded) {
        economy = *funded;
        economy.funds -= price;
        economy.mix = economy.mix.after(change.before, change.after);
    }
    economy.finishTick();
    return funded.has_value();
}

QString whyUnpaid(const City& city, int paid) {
    if (paid > 0)
        return Tr::tr("The town can pay for only %1 of these.").arg(numberText(paid));
    return city.funds > 0
               ? Tr::tr("The waiting orders use up the funds, and no tax would come in time for this.")
               : Tr::tr("The town has no money, and no tax would come in time for this.");
}

/// Land first, and then the sea from the shore outward, so that each cell is beside land in its turn.
std::vector<CellChange> inTurn(const Map& map, const ChangeSet& changes) {
    std::vector<CellChange> turns;
    std::map<CellPos, CellChange> openSea;
    for (const CellChange& change : changes.cells) {
        const auto isSea = [&](CellPos side) { return map.cellOrSea(change.pos + side).isWater(); };
        if (change.before.isWater() && std::ranges::all_of(kSides, isSea))
            openSea.emplace(change.pos, change);
        else
            turns.push_back(change);
    }
    for (std::size_t i = 0; i < turns.size(); ++i)
        for (const CellPos side : kSides)
            if (const auto reached = openSea.extract(turns[i].pos + side))
                turns.push_back(reached.mapped());
    return turns;
}

QString whyNotInTurn(const City& city, const ChangeSet& changes) {
    const TownSimulation& sim = simulationOf(city);
    const State& state = sim.state;
    if (state.orders.size() + changes.cells.size() > State::kMostOrders)
        return tooManyOrders();
    std::set<CellPos> taken;
    for (const CellChange& waiting : sim.queued(city))
        taken.insert(waiting.pos);
    const std::vector<CellChange> turns = inTurn(city.map, changes);
    if (turns.size() != changes.cells.size())
        return Tr::tr("Water can only be reclaimed next to land.");
    Economy economy = outlookOf(city).economy;
    int paid = 0;
    for (const CellChange& change : turns) {
        const auto price = priceOf(change, state.isFreeTown);
        if (!price)
            return Tr::tr("That is only possible in a free town, or in Edit mode.");
        if (taken.contains(change.pos) || city.map.cellOrSea(change.pos) != change.before)
            return Tr::tr("The cell at %1, %2 is already taken.").arg(change.pos.x).arg(change.pos.y);
        if (!state.isFreeTown && economy.tick >= kGameTicks)
            return gameIsOver();
        if (!playOrder(economy, change, *price, state.isFreeTown))
            return whyUnpaid(city, paid);
        ++paid;
    }
    return {};
}

void pay(City& city, State& state, Money price) {
    city.funds = std::min(kMostMoney, city.funds - price);
    state.earnedFunds = std::min(kMostMoney, state.earnedFunds - price);
}

} // namespace

std::optional<Money> priceOf(const CellChange& change, bool isFreeTown) {
    const auto& [pos, before, after] = change;
    const bool isOvergrown = before == Cell{Ground::Forest} || before == Cell{Ground::Marsh};
    const Ground cleared = isOvergrown ? Ground::Grass : before.ground;
    if (const auto kind = kindOf(after)) {
        if ((!before.isBare() && !isOvergrown) || after != Cell::building(cleared, after.cover))
            return {};
        return kBuildings[*kind].price + (isOvergrown ? kClearingPrice : 0);
    }
    if (isFreeTown && before == Cell{Ground::Water} && after == Cell{Ground::Grass})
        return kReclaimingPrice;
    if (isFreeTown && (isOvergrown || kindOf(before)) && after == Cell{cleared})
        return kClearingPrice;
    return {};
}

Outlook outlookOf(const City& city) {
    const TownSimulation& sim = simulationOf(city);
    Outlook outlook{sim.economy(city), sim.state.cursor};
    for (const Order& order : sim.state.orders) {
        if (order.isMove())
            outlook.cursor = order.pos;
        if (order.isMove() || city.map[order.pos] != order.before)
            outlook.economy.finishTick();
        else
            playOrder(outlook.economy, order, priceOf(order, true).value_or(0), sim.state.isFreeTown);
    }
    return outlook;
}

void enqueue(City& city, const ChangeSet& changes) {
    if (const QString reason = changes.isRefused() ? changes.refusal : whyNotInTurn(city, changes);
        !reason.isEmpty())
        throw Error(reason);
    State& state = simulationOf(city).state;
    state.demonstration.clear();
    for (const CellChange& change : inTurn(city.map, changes))
        state.orders.push_back({change});
}

void enqueueStep(City& city, CellPos step) {
    State& state = simulationOf(city).state;
    const Outlook outlook = outlookOf(city);
    if (!state.isFreeTown && outlook.economy.tick >= kGameTicks)
        throw Error(gameIsOver());
    if (state.orders.size() == State::kMostOrders)
        throw Error(tooManyOrders());
    const CellPos next = outlook.cursor + step;
    state.demonstration.clear();
    state.orders.push_back(Order::moveTo(city.map.contains(next) ? next : outlook.cursor));
}

QString TownSimulation::whyUnaffordable(const City& city, const ChangeSet& changes) const {
    return city.mode == Mode::Edit ? QString() : whyNotInTurn(city, changes);
}

void TownSimulation::apply(City& city, const ChangeSet& changes) {
    if (city.mode == Mode::Edit) {
        Simulation::apply(city, changes);
        state.demonstration.clear();
        return state.noteAid(Aid::Editing);
    }
    enqueue(city, changes);
    state.usedMouse = true;
}

Command TownSimulation::afterUndo() const {
    // A free town never enters the hall of fame.
    return state.isFreeTown || state.aid != Aid::None ? Command() : aidCommand(Aid::Undo);
}

std::vector<CellChange> TownSimulation::queued(const City&) const {
    std::vector<CellChange> changes;
    for (const Order& order : state.orders)
        if (!order.isMove())
            changes.push_back(order);
    return changes;
}

void TownSimulation::carryOutNextOrder(City& city) {
    std::vector<Order>& queue = state.orders.empty() ? state.demonstration : state.orders;
    previousCursor_ = state.cursor;
    if (queue.empty())
        return;
    const Order order = queue.front();
    const bool needsMoney = !order.isMove() && city.funds <= 0 && city.map[order.pos] == order.before;
    if (needsMoney && !state.orders.empty() && onceFunded(economy(city), state.isFreeTown))
        return;
    queue.erase(queue.begin());
    if (order.isMove()) {
        state.cursor = order.pos;
    } else if (const auto price = priceOf(order, state.isFreeTown);
               price && city.funds > 0 && city.map[order.pos] == order.before) {
        city.write({order});
        pay(city, state, *price);
    } else {
        post(state, News::Kind::OrderDropped, city.tick);
    }
}

} // namespace holm::town
