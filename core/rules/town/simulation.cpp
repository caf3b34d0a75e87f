#include "core/rules/town/simulation.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/map/names.h"
#include "core/model/archive.h"
#include "core/rules/town/news.h"
#include "core/rules/town/orders.h"

#include <QLocale>

namespace holm::town {
namespace {

constexpr std::array kTownCovers{Cover::None, Cover::TownHome, Cover::TownShop, Cover::TownFactory,
                                 Cover::TownPlant};

bool isForeign(Cell cell) {
    return cell.cover != Cover::None && !kindOf(cell);
}

void archivePos(Archive& archive, const Map& map, CellPos& pos) {
    archive.number("x", pos.x, 0, map.width() - 1);
    archive.number("y", pos.y, 0, map.height() - 1);
}

void archiveOrders(Archive& archive, const char* key, const Map& map, std::vector<Order>& orders) {
    const auto archiveCell = [&](Cell& cell) {
        archive.number("ground", cell.ground, Ground::Water, Ground::Rock);
        archive.choice("cover", cell.cover, kTownCovers);
    };
    archive.list(key, orders, State::kMostOrders, [&](Order& order) {
        archivePos(archive, map, order.pos);
        archive.group("before", [&] { archiveCell(order.before); });
        archive.group("after", [&] { archiveCell(order.after); });
        if (!order.isMove() && !priceOf(order, true))
            throw Error(Tr::tr("One of its waiting orders is impossible."));
    });
}

QString purposeOf(Tool tool) {
    switch (tool) {
    case Tool::Residential: return Tr::tr("Homes. The perfect mix has 5 in every 14 buildings.");
    case Tool::Commercial: return Tr::tr("Shops. The perfect mix has 4 in every 14 buildings.");
    case Tool::Industrial: return Tr::tr("Industry. The perfect mix has 3 in every 14 buildings.");
    case Tool::Plant: return Tr::tr("Power. The perfect mix has 2 in every 14 buildings.");
    case Tool::Bulldoze: return Tr::tr("Takes away a building, and its weight.");
    case Tool::Grass: return Tr::tr("Reclaims the sea beside land.");
    default: return {};
    }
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

void foundTown(City& city, Money funds, CellPos cursor) {
    city.funds = funds;
    simulationOf(city).state = {.cursor = cursor, .earnedFunds = funds};
}

} // namespace

void TownSimulation::archive(const City& city, Archive& archive) {
    archive.flag("free", state.isFreeTown);
    archive.number("population", state.population, 0, kMostPopulation);
    archive.number("last_tax", state.lastTax, 0, kMostMoney);
    archive.group("cursor", [&] { archivePos(archive, city.map, state.cursor); });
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

std::vector<Cover> TownSimulation::covers() const {
    return {kTownCovers.begin(), kTownCovers.end()};
}

std::vector<ToolSpec> TownSimulation::tools(Mode mode) const {
    std::vector<ToolSpec> specs;
    const auto offer = [&](Tool tool, Cover cover, Money price) {
        specs.push_back({.tool = tool, .cover = cover, .price = price, .purpose = purposeOf(tool)});
    };
    for (const Building& building : kBuildings)
        offer(building.tool, building.cover, building.price);
    if (mode == Mode::Edit || state.isFreeTown)
        offer(Tool::Bulldoze, Cover::None, kClearingPrice);
    if (mode == Mode::Edit) {
        for (int ground = 0; ground < kGroundCount; ++ground)
            specs.push_back(
                {.tool = toolOf(static_cast<Ground>(ground)), .purpose = Tr::tr("Paints this ground.")});
    } else if (state.isFreeTown) {
        offer(Tool::Grass, Cover::None, kReclaimingPrice);
    }
    return specs;
}

std::optional<Money> TownSimulation::landPrice(Ground from, Ground to) const {
    return priceOf({{}, Cell{from}, Cell{to}}, state.isFreeTown);
}

void TownSimulation::cellsChanged(City&, std::span<const CellChange> changes) {
    for (const CellChange& change : changes)
        mix_ = mix_.after(change.before, change.after);
}

void TownSimulation::mapReplaced(City& city) {
    for (const CellPos pos : city.map.bounds())
        if (isForeign(city.map[pos]))
            city.map.set(pos, Cell{city.map[pos].ground});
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
    foundTown(city, funds, cursor);
    city.name = u"Sim Town"_s;
    if (city.map.size() != kOriginalIsland || funds != kStartingFunds || cursor != kOriginalCursor)
        simulationOf(city).state.noteAid(Aid::Editing);
}

void startFreeTown(City& city) {
    foundTown(city, kStartingFunds, centralSite(city.map));
    simulationOf(city).state.isFreeTown = true;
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
