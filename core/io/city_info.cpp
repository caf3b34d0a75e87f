#include "core/io/city_info.h"

#include "core/base/text.h"
#include "core/map/names.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"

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
    for (const Column& column : columnsOf(city))
        if (QByteArrayView(column.key) == "population")
            return column.value;
    return city.simulation().population();
}

QJsonValue jsonOf(const Parameter& row, double value) {
    if (row.range.kind == ParameterRange::Kind::Switch)
        return value != 0;
    return row.range.choices.empty() ? QJsonValue(value) : QJsonValue(row.wordOf(value));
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
        {u"population"_s, populationOf(city)},
        {u"buildings"_s, buildingsOf(city)},
        {u"cells"_s, cellsOf(city.map)},
        {u"state_hash"_s, stateHash(city)},
        {u"notes"_s, QJsonArray::fromStringList(notes)},
    };
    for (const Parameter& row : city.rules().parameters)
        if (row.has(Parameter::kInInfo))
            info[QLatin1StringView(row.key)] = jsonOf(row, parameterValue(city, row.key));
    if (const auto add = city.rules().addInfo)
        add(city, info);
    return info;
}

} // namespace holm::io
