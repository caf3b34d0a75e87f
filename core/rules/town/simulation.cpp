#include "core/rules/town/simulation.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/names.h"
#include "core/model/archive.h"
#include "core/rules/town/news.h"
#include "core/rules/town/orders.h"

namespace holm::town {
namespace {

void archiveOrders(Archive& archive, const char* key, const Map& map, std::vector<Order>& orders) {
    const auto archiveCell = [&](Cell& cell) {
        archive.number("ground", cell.ground, Ground::Water, Ground::Rock);
        QString cover = keyOf(cell.cover, kBuildings);
        archive.text("cover", cover);
        cell.cover = holm::coverOf(kBuildings, cover.toStdString());
        if (keyOf(cell.cover, kBuildings) != cover)
            throw Archive::unknownKey(cover);
    };
    archive.list(key, orders, State::kMostOrders, [&](Order& order) {
        archive.position(order.pos, map.size());
        archive.group("before", [&] { archiveCell(order.before); });
        archive.group("after", [&] { archiveCell(order.after); });
        if (!order.isMove() && !priceOf(order, true))
            throw Error(Tr::tr("One of its waiting orders is impossible."));
    });
}

/// The bare cell nearest to the middle of the map.
CellPos centralSite(const Map& map) {
    const CellPos middle = map.bounds().centre();
    CellPos nearest = middle;
    int least = std::numeric_limits<int>::max();
    for (const CellPos pos : map.bounds()) {
        if (const int distance = stepsBetween(pos, middle); distance < least && map[pos].isBare()) {
            least = distance;
            nearest = pos;
        }
    }
    return nearest;
}

} // namespace

void TownSimulation::archive(const City& city, Archive& archive) {
    archive.flag("free", state.isFreeTown);
    archive.number("population", state.population, 0, kMostPopulation);
    archive.number("last_tax", state.lastTax, 0, kMostMoney);
    archive.group("cursor", [&] { archive.position(state.cursor, city.map.size()); });
    archiveOrders(archive, "orders", city.map, state.orders);
    archiveOrders(archive, "demonstration", city.map, state.demonstration);
    archive.flag("used_mouse", state.usedMouse);
    archive.number("aid", state.aid, Aid::None, Aid::Solver);
    archive.number("earned_funds", state.earnedFunds, -kMostMoney, kMostMoney);
    const auto archiveKind = [&](News::Kind& kind) {
        archive.number("kind", kind, News::Kind::NoPlant, News::Kind::CenturyOver);
    };
    archive.list("news", state.news, State::kMostNews, [&](News& news) {
        archive.number("serial", news.serial, 1, 4 * kLastTick);
        archive.number("tick", news.tick, -kLastTick, kLastTick);
        archiveKind(news.kind);
    });
    archive.optional("trend", state.trend, archiveKind);
    if (!archive.isReading())
        return;
    countBuildings(city.map);
    previousCursor_.reset();
}

std::size_t TownSimulation::bytesApartFrom(const Simulation&) const {
    return sizeof(TownSimulation) + (state.orders.size() + state.demonstration.size()) * sizeof(Order) +
           state.news.size() * sizeof(News);
}

TickEvents TownSimulation::tick(City& city) {
    if (city.funds != state.earnedFunds)
        state.noteAid(Aid::Editing);
    carryOutNextOrder(city);
    Economy next = economy(city);
    next.finishTick();
    state.population = next.population;
    state.earnedFunds = city.funds = next.funds;
    city.tick = next.tick;
    reportTick(state, next);
    if (!isOver(city))
        return {};
    state.orders.clear();
    return TickEvent::GameOver;
}

void TownSimulation::dateMoved(Tick shift) {
    if (shift == 0)
        return;
    for (News& news : state.news)
        news.tick += shift;
    state.demonstration.clear();
    state.noteAid(Aid::Editing);
}

bool TownSimulation::offers(const Tool& tool, Mode mode) const {
    return Simulation::offers(tool, mode) &&
           (mode == Mode::Edit || state.isFreeTown || isBuilding(tool.cover));
}

std::optional<Money> TownSimulation::landPrice(Ground from, Ground to) const {
    return priceOf({{}, Cell{from}, Cell{to}}, state.isFreeTown);
}

void TownSimulation::cellsChanged(City&, std::span<const CellChange> changes) {
    for (const CellChange& change : changes)
        mix_ = mix_.after(change.before, change.after);
}

void TownSimulation::mapReplaced(City& city) {
    countBuildings(city.map);
    if (!city.map.contains(state.cursor))
        state.cursor = centralSite(city.map);
    previousCursor_.reset();
    state.orders.clear();
    state.demonstration.clear();
    state.noteAid(Aid::Editing);
}

void TownSimulation::countBuildings(const Map& map) {
    mix_ = {};
    for (const CellPos pos : map.bounds())
        if (const auto kind = kindOf(map[pos]))
            ++mix_.counts[*kind];
}

void startGame(City& city, Money funds, CellPos cursor) {
    city.funds = funds;
    simulationOf(city).state = {.cursor = cursor, .earnedFunds = funds};
    city.name = u"Sim Town"_s;
    if (city.map.size() != kOriginalIsland || funds != kStartingFunds || cursor != kOriginalCursor)
        simulationOf(city).state.noteAid(Aid::Editing);
}

void startFreeTown(City& city) {
    city.funds = kStartingFunds;
    simulationOf(city).state = {.isFreeTown = true, .cursor = centralSite(city.map)};
}

City newOriginalGame() {
    return newCustomGame(kOriginalIsland, kStartingFunds, kOriginalCursor);
}

City newCustomGame(MapSize island, Money funds, CellPos cursor) {
    City city{Map(island), ruleSet()};
    startGame(city, funds, cursor);
    return city;
}

City newFreeTown(Map map) {
    City city(std::move(map), ruleSet());
    startFreeTown(city);
    return city;
}

City restarted(const City& city) {
    if (!simulationOf(city).state.isFreeTown)
        return newOriginalGame();
    Map map = city.map;
    for (const CellPos pos : map.bounds())
        if (map[pos].isBuilding())
            map.set(pos, Cell{map[pos].ground});
    City fresh = newFreeTown(std::move(map));
    fresh.name = city.name;
    return fresh;
}

const TownSimulation& simulationOf(const City& city) {
    const auto* sim = city.simulationAs<TownSimulation>();
    if (sim == nullptr)
        throw Error(Tr::tr("That is only possible under Town rules."));
    return *sim;
}

TownSimulation& simulationOf(City& city) {
    return const_cast<TownSimulation&>(simulationOf(std::as_const(city)));
}

} // namespace holm::town
