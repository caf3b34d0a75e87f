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
    std::array<int, kMostBuildingKinds> counts{};
    for (const CellPos pos : city.map.bounds())
        if (const Cell cell = city.map[pos]; cell.isAnchor())
            ++counts[rowOf(cell.cover)];

    QJsonObject buildings;
    for (int row = 0; const BuildingKind& kind : city.rules().buildings)
        buildings[QLatin1StringView(kind.key)] = counts[row++];
    return buildings;
}

/// The cells of each ground, network, park and fountain, under the names of their tools.
QJsonObject cellsOf(const Map& map) {
    std::array<int, kGroundCount> grounds{};
    std::array<int, kNetworks.size()> networks{};
    std::array<int, kCommonCoverCount> covers{};
    for (const CellPos pos : map.bounds()) {
        const Cell cell = map[pos];
        ++grounds[static_cast<int>(cell.ground)];
        for (std::size_t i = 0; i < kNetworks.size(); ++i)
            networks[i] += cell.has(kNetworks[i]) ? 1 : 0;
        if (!cell.isBuilding())
            ++covers[static_cast<int>(cell.cover)];
    }
    QJsonObject cells;
    const auto add = [&](const Naming& naming, int count) {
        if (count > 0)
            cells[QLatin1StringView(naming.key)] = count;
    };
    for (int ground = 0; ground < kGroundCount; ++ground)
        add(namingOf(static_cast<Ground>(ground)), grounds[ground]);
    for (std::size_t i = 0; i < kNetworks.size(); ++i)
        add(namingOf(kNetworks[i]), networks[i]);
    for (const Cover cover : {Cover::Park, Cover::Fountain})
        add(namingOf(cover, {}), covers[static_cast<int>(cover)]);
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
