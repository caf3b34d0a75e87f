#include "core/base/text.h"
#include "core/io/migrations/migrations.h"

#include <QCborArray>
#include <QtEndian>

#include <cmath>
#include <optional>

namespace holm::io {
namespace {

/// Version 1 saved covers, measures and disasters by their places in these lists.
const QStringList kCovers =
    u"none network park fountain rubble burning flood radiation "
    u"residential commercial industrial hospital church police fire coal nuclear seaport stadium airport "
    u"residential commercial industrial plant"_s.split(u' ');
constexpr int kFirstClassicCover = 8;
constexpr int kFirstTownCover = 20;

const QStringList kClassicMeasures =
    u"population_people residents_people commercial_jobs industrial_jobs funds_dollars taxes "
    u"transport_spending police_spending fire_spending cash_flow residential_share commercial_share "
    u"industrial_share - residential_demand commercial_demand industrial_demand job_balance crime pollution "
    u"land_value traffic score"_s.split(u' ');
/// A dash is a column that these rules never filled in.
const QStringList kTownMeasures =
    u"population_people - - - funds_millions taxes_millions - - - - residential_weight_share "
    u"commercial_weight_share industrial_weight_share power_weight_share - - - imbalance - - - - -"_s.split(
        u' ');

const QStringList kDisasters = u"fire flood earthquake tornado monster meltdown explosion"_s.split(u' ');

constexpr int kWon = 1;
constexpr int kTicksPerRecord = 4;
constexpr double kLargestFigure = 1e15;

/// Changes what lies at the end of a path of keys. A list on the way stands for each of its members.
QCborValue changed(const QCborValue& value, const QStringList& path,
                   const std::function<void(QCborMap&)>& change) {
    if (value.isArray()) {
        QCborArray members;
        for (const QCborValue member : value.toArray())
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

QByteArray columnOf(const QCborValue& history, const QCborValue& key) {
    for (const QCborValue measure : history[u"measures"_s].toArray())
        if (measure[u"key"_s] == key)
            return measure[u"values"_s].toByteArray();
    return {};
}

/// The goals' figures in one row of the history, if it has them all and they lead to the verdict.
std::optional<QCborArray> figuresBehind(const QCborMap& scenario, const QCborValue& history,
                                        qsizetype offset) {
    QCborArray figures;
    bool areAllMet = true;
    for (const QCborValue goal : scenario[u"goals"_s].toArray()) {
        const QByteArray column = columnOf(history, goal[u"measure"_s]);
        const double figure =
            column.isEmpty() ? std::nan("") : qFromLittleEndian<double>(column.data() + offset);
        if (std::isnan(figure) || std::abs(figure) > kLargestFigure)
            return {};
        const double value = goal[u"value"_s].toDouble();
        areAllMet &= goal[u"above"_s] == 1 ? figure > value : figure < value;
        figures.append(QCborMap{{u"value"_s, qRound64(figure)}});
    }
    return areAllMet == (scenario[u"verdict"_s] == kWon) ? std::optional(figures) : std::nullopt;
}

/// Only the verdict was saved. Its figures are those of the record at the deadline, or of the first
/// that met the goals if that was enough.
QCborMap judgementOf(const QCborMap& scenario, const QCborMap& city) {
    const auto judgement = [](qint64 tick, const QCborArray& figures) {
        return QCborMap{{u"tick"_s, tick}, {u"figures"_s, figures}, {u"dismissed"_s, 0}};
    };
    const qint64 deadline = scenario[u"deadline"_s].toInteger();
    const bool mayBeEarly = scenario[u"ends_early"_s] == 1 && scenario[u"verdict"_s] == kWon;
    const QCborValue history = city[u"history"_s];
    const QByteArray ticks = history[u"ticks"_s].toByteArray();
    for (qsizetype offset = 0; offset + 8 <= ticks.size(); offset += 8) {
        const auto tick = qFromLittleEndian<qint64>(ticks.data() + offset);
        const bool isTooEarly = mayBeEarly ? tick <= scenario[u"start"_s].toInteger() : tick < deadline;
        if (isTooEarly || (tick > deadline && static_cast<quint64>(tick) - deadline >= kTicksPerRecord))
            continue;
        if (const auto figures = figuresBehind(scenario, history, offset))
            return judgement(tick, *figures);
    }
    return judgement(std::min(deadline, city[u"tick"_s].toInteger()), {});
}

/// Takes Classic's settings out of its state, where they were numbers.
void gatherParameters(QCborMap& city) {
    QCborArray parameters;
    const auto move = [&](const QString& path, const QString& member, const QString& key,
                          const QStringList& choices = {}) {
        QCborValue old;
        city = changed(city, path.split(u'.'), [&](QCborMap& map) { old = map.take(member); }).toMap();
        const qint64 number = old.toInteger(-1);
        parameters.append(
            QCborMap{{u"key"_s, key}, {u"value"_s, choices.value(number, QString::number(number))}});
    };
    if (city.value(u"rules"_s) == u"classic"_s) {
        move(u"state.budget"_s, u"tax"_s, u"tax"_s);
        for (const QString& service : {u"transport"_s, u"police"_s, u"fire"_s})
            move(u"state.budget."_s + service, u"funding"_s, service + u"_funding"_s);
        move(u"state"_s, u"difficulty"_s, u"difficulty"_s, {u"easy"_s, u"medium"_s, u"hard"_s});
        move(u"state.disasters"_s, u"at_random"_s, u"disasters"_s, {u"off"_s, u"on"_s});
    }
    city.insert(u"parameters"_s, parameters);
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

    change(u"history.markers"_s, [](QCborMap& marker) {
        if (marker.value(u"kind"_s) == 0)
            marker.insert(u"disaster"_s,
                          kDisasters.value(marker.take(u"value"_s).toInteger(-1) % kDisasters.size()));
    });

    gatherParameters(city);
    change(u"state.demand"_s, [](QCborMap& demand) { demand.insert(u"counted"_s, QCborArray()); });

    // Only Classic's state had a scenario.
    QCborValue scenarios = QCborArray();
    if (!isTown)
        change(u"state"_s, [&](QCborMap& state) { scenarios = state.take(u"scenario"_s); });
    city.insert(u"scenario"_s, scenarios);
    change(u"scenario.events"_s, [](QCborMap& event) { nameByKey(event, u"disaster"_s, kDisasters); });
    change(u"scenario.goals"_s, [&](QCborMap& goal) { nameByKey(goal, u"measure"_s, measures); });
    change(u"scenario"_s, [&](QCborMap& scenario) {
        const bool isOpen = scenario.value(u"verdict"_s) == 0;
        scenario.insert(u"judgement"_s, isOpen ? QCborArray() : QCborArray{judgementOf(scenario, city)});
    });

    for (const QString& orders : {u"state.orders"_s, u"state.demonstration"_s})
        for (const QString& side : {u".before"_s, u".after"_s})
            change(orders + side, [](QCborMap& cell) { nameByKey(cell, u"cover"_s, kCovers); });
    return city;
}

} // namespace holm::io
