#include "core/io/city_info.h"

#include "core/base/text.h"
#include "core/map/names.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"

#include <QJsonArray>

namespace holm::io {
namespace {

/// Every kind of building that the rules know, also those of which there are none.
QJsonObject buildingsOf(const City& city) {
    std::array<int, kCoverCount> counts{};
    for (const CellPos pos : city.map.bounds())
        if (const Cell cell = city.map[pos]; cell.isAnchor())
            ++counts[static_cast<int>(cell.cover)];

    QJsonObject buildings;
    for (const Cover kind : city.simulation().covers())
        if (isBuilding(kind))
            buildings[keyOf(kind)] = counts[static_cast<int>(kind)];
    return buildings;
}

/// The cells of each ground, network, park and fountain, under the names of their tools.
QJsonObject cellsOf(const Map& map) {
    std::array<int, kToolCount> counts{};
    const auto count = [&](Tool tool, bool isThere) { counts[static_cast<int>(tool)] += isThere ? 1 : 0; };
    for (const CellPos pos : map.bounds()) {
        const Cell cell = map[pos];
        count(toolOf(cell.ground), true);
        for (const Network network : kNetworks)
            count(toolOf(network), cell.has(network));
        count(Tool::Park, cell.cover == Cover::Park);
        count(Tool::Fountain, cell.cover == Cover::Fountain);
    }
    QJsonObject cells;
    for (int tool = 0; tool < kToolCount; ++tool)
        if (counts[tool] > 0)
            cells[keyOf(static_cast<Tool>(tool))] = counts[tool];
    return cells;
}

/// In the unit of the rule set's own table: Town counts in thousands.
double populationOf(const City& city) {
    for (const Column& column : city.simulation().columns(city))
        if (QByteArrayView(column.key) == "population")
            return column.value;
    return city.simulation().population();
}

} // namespace

QJsonObject cityInfo(const City& city, const QStringList& notes) {
    QJsonObject info{
        {u"name"_s, city.name},
        {u"rules"_s, city.rules().key},
        {u"mode"_s, city.mode == Mode::Edit ? u"edit"_s : u"play"_s},
        {u"width"_s, city.map.width()},
        {u"height"_s, city.map.height()},
        {u"year"_s, std::floor(city.rules().yearAt(city.tick))},
        {u"tick"_s, qint64{city.tick}},
        {u"funds"_s, qint64{city.funds}},
        {u"tax"_s, 0},
        {u"population"_s, populationOf(city)},
        {u"buildings"_s, buildingsOf(city)},
        {u"cells"_s, cellsOf(city.map)},
        {u"state_hash"_s, stateHash(city)},
        {u"notes"_s, QJsonArray::fromStringList(notes)},
    };
    if (const auto* rules = city.simulationAs<classic::ClassicSimulation>()) {
        const classic::State& state = rules->state;
        info[u"tax"] = state.budget.tax;
        info[u"difficulty"] = keyOf(state.difficulty);
        info[u"disasters"] = state.disasters.atRandom;
        info[u"score"] = state.evaluation.score;
        info[u"demand"] = QJsonObject{{u"residential"_s, state.demand.valves[classic::kResidential]},
                                      {u"commercial"_s, state.demand.valves[classic::kCommercial]},
                                      {u"industrial"_s, state.demand.valves[classic::kIndustrial]}};
    }
    return info;
}

} // namespace holm::io
