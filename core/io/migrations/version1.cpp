#include "core/base/text.h"
#include "core/io/migrations/migrations.h"

#include <QCborArray>

namespace holm::io {
namespace {

/// Version 1 saved covers and measures by their places in these lists.
const QStringList kCovers =
    u"none network park fountain rubble burning flood radiation "
    u"residential commercial industrial hospital church police fire coal nuclear seaport stadium airport "
    u"residential commercial industrial plant"_s.split(u' ');
constexpr int kFirstClassicCover = 8;
constexpr int kFirstTownCover = 20;

const QStringList kClassicMeasures =
    u"population residents shop_workers factory_workers funds taxes transport_spending police_spending "
    u"fire_spending cash_flow residential_share commercial_share industrial_share - residential_demand "
    u"commercial_demand industrial_demand imbalance crime pollution land_value traffic score"_s.split(u' ');
/// A dash is a column that these rules never filled in.
const QStringList kTownMeasures =
    u"population - - - funds taxes - - - - residential_share commercial_share industrial_share power_share "
    u"- - - imbalance - - - - -"_s.split(u' ');

/// Changes what lies at the end of a path of keys. A list on the way stands for each of its members.
QCborValue changed(const QCborValue& value, const QStringList& path,
                   const std::function<void(QCborMap&)>& change) {
    if (value.isArray()) {
        QCborArray members;
        for (const QCborValue& member : value.toArray())
            members.append(changed(member, path, change));
        return members;
    }
    QCborMap map = value.toMap();
    if (path.isEmpty())
        change(map);
    else if (map.contains(path.first()))
        map.insert(path.first(), changed(map.value(path.first()), path.mid(1), change));
    return map;
}

void nameByKey(QCborMap& map, const QString& member, const QStringList& keys) {
    map.insert(member, keys.value(map.value(member).toInteger(-1)));
}

void listCovers(QCborMap& map, bool isTown) {
    QCborArray covers;
    for (int cover = 0; cover < kCovers.size(); ++cover) {
        const bool isForeign = cover >= kFirstClassicCover && (cover >= kFirstTownCover) != isTown;
        covers.append(QCborMap{{u"key"_s, isForeign ? u"-"_s : kCovers[cover]}});
    }
    map.insert(u"covers"_s, covers);
}

/// The records were one table: a column of ticks, then one for each measure.
void splitRecords(QCborMap& history, const QStringList& keys) {
    const QCborValue records = history.take(u"records"_s);
    const QByteArray table = records.toByteArray();
    const qsizetype column = table.size() / (1 + keys.size());
    if (!records.isByteArray() || column * (1 + keys.size()) != table.size())
        return;
    QCborArray measures;
    for (qsizetype index = 0; index < keys.size(); ++index)
        if (keys[index] != u"-")
            measures.append(
                QCborMap{{u"key"_s, keys[index]}, {u"values"_s, table.sliced((1 + index) * column, column)}});
    history.insert(u"ticks"_s, table.first(column));
    history.insert(u"measures"_s, measures);
}

} // namespace

QCborMap fromVersion1(QCborMap city) {
    const auto change = [&](const QString& path, const std::function<void(QCborMap&)>& how) {
        city = changed(city, path.split(u'.'), how).toMap();
    };
    const bool isTown = city.value(u"rules"_s) == u"town"_s;
    const QStringList& measures = isTown ? kTownMeasures : kClassicMeasures;

    change(u"map"_s, [&](QCborMap& map) { listCovers(map, isTown); });
    change(u"history"_s, [&](QCborMap& history) { splitRecords(history, measures); });

    change(u"state.demand"_s, [](QCborMap& demand) { demand.insert(u"counted"_s, QCborArray()); });
    change(u"state.scenario.goals"_s, [&](QCborMap& goal) { nameByKey(goal, u"measure"_s, measures); });

    for (const QString& orders : {u"state.orders"_s, u"state.demonstration"_s})
        for (const QString& side : {u".before"_s, u".after"_s})
            change(orders + side, [](QCborMap& cell) { nameByKey(cell, u"cover"_s, kCovers); });
    return city;
}

} // namespace holm::io
