// The files in tests/data/version-N were written by a released Holm, and are never made again: players
// have files like them.

#include "core/base/text.h"
#include "core/io/cbor.h"
#include "core/io/city_file.h"
#include "core/map/names.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "tests/support/paths.h"
#include "tests/support/rows.h"
#include "tests/support/scratch.h"
#include "tests/support/tools.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

QString version1(const QString& name) {
    return sourceFile(u"tests/data/version-1/"_s + name);
}

QCborValue treeOf(const City& city) {
    return QCborValue::fromCbor(io::cityToCbor(city));
}

/// The path of the first value of `old` that `now` lacks, leaving out the keys that have a new form.
QString firstLoss(const QCborValue& old, const QCborValue& now) {
    const QStringList reformed{u"cells"_s, u"records"_s, u"cover"_s, u"measure"_s};
    if (old.isMap()) {
        for (const auto& [key, value] : old.toMap())
            if (!reformed.contains(key.toString()))
                if (const QString loss = firstLoss(value, now[key.toString()]); !loss.isEmpty())
                    return key.toString() + u'.' + loss;
        return {};
    }
    if (!old.isArray() || old.toArray().size() != now.toArray().size())
        return old == now ? QString() : old.toDiagnosticNotation().left(40);
    for (qint64 index = 0; index < old.toArray().size(); ++index)
        if (QString loss = firstLoss(old[index], now[index]); !loss.isEmpty())
            return loss;
    return {};
}

/// The tree, with the city's parameters where version 1 had them.
QCborValue withSettingsOf(const City& city, QCborValue tree) {
    if (city.rules().key != u"classic")
        return tree;
    const auto value = [&](const QString& key) { return qRound64(parameterValue(city, key)); };
    tree[u"state"_s][u"difficulty"_s] = value(u"difficulty"_s);
    tree[u"state"_s][u"disasters"_s][u"at_random"_s] = value(u"disasters"_s);
    tree[u"state"_s][u"budget"_s][u"tax"_s] = value(u"tax"_s);
    for (const QString& service : {u"transport"_s, u"police"_s, u"fire"_s})
        tree[u"state"_s][u"budget"_s][service][u"funding"_s] = value(service + u"_funding"_s);
    return tree;
}

/// With the scenario back in the state, and disasters by their numbers.
QCborValue asInVersion1(QCborValue tree) {
    const auto numbered = [](const QCborValue& list, const QString& key) {
        const QStringList disasters =
            u"fire flood earthquake tornado monster meltdown explosion"_s.split(u' ');
        QCborArray members;
        for (QCborValue member : list.toArray()) {
            if (const QString disaster = member[u"disaster"_s].toString(); !disaster.isEmpty())
                member[key] = disasters.indexOf(disaster);
            members.append(member);
        }
        return members;
    };
    QCborArray scenarios;
    for (QCborValue scenario : tree[u"scenario"_s].toArray()) {
        const QCborArray events = numbered(scenario[u"events"_s], u"disaster"_s);
        scenario[u"events"_s] = events;
        scenarios.append(scenario);
    }
    const QCborArray markers = numbered(tree[u"history"_s][u"markers"_s], u"value"_s);
    tree[u"history"_s][u"markers"_s] = markers;
    tree[u"state"_s][u"scenario"_s] = scenarios;
    return tree;
}

/// The sample, with one list in one of its groups changed.
City withList(const QString& group, const QString& list, const std::function<void(QCborArray&)>& change) {
    QCborValue tree = treeOf(io::loadCity(version1(u"classic.holm"_s)).city);
    QCborArray members = tree[group][list].toArray();
    change(members);
    tree[group][list] = members;
    return io::cityFromCbor({.cbor = tree.toCbor()});
}

} // namespace

class FormatVersionsTest : public QObject {
    Q_OBJECT

private slots:
    void version1OpensWhole_data() {
        QTest::addColumn<QString>("name");
        const QStringList names = QDir(version1({})).entryList(QDir::Files);
        QCOMPARE(names.size(), 7);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void version1OpensWhole() {
        QFETCH(QString, name);
        const io::Unpacked contents = io::unpackHolm(contentsOf(version1(name)));
        QCOMPARE(contents.version, 1U);
        const QCborValue old = QCborValue::fromCbor(contents.cbor);
        City city = io::loadCity(version1(name)).city;
        const QCborValue now = treeOf(city);
        QCOMPARE(firstLoss(old, withSettingsOf(city, asInVersion1(now))), QString());

        const QStringList covers = u"none network park fountain rubble burning flood radiation residential "
                                   u"commercial industrial hospital church police fire coal nuclear seaport "
                                   u"stadium airport residential commercial industrial plant"_s.split(u' ');
        const QByteArray cells = old[u"map"_s][u"cells"_s].toByteArray();
        for (const char* was = cells.data(); const CellPos pos : city.map.bounds()) {
            const Cell cell = city.map[pos];
            QCOMPARE(static_cast<char>(cell.ground), *was++);
            QCOMPARE(keyOf(cell.cover, city.map.kinds()), covers[*was++]);
            QCOMPARE(static_cast<char>(cell.shape), *was++);
            QCOMPARE(static_cast<char>(cell.growth), *was++);
        }

        // Each column of the old table that knew anything is there, in the same order.
        const QByteArray records = old[u"history"_s][u"records"_s].toByteArray();
        const qsizetype length = records.size() / 24;
        QByteArrayList kept{now[u"history"_s][u"ticks"_s].toByteArray()};
        for (const QCborValue measure : now[u"history"_s][u"measures"_s].toArray())
            kept += measure[u"values"_s].toByteArray();
        const QByteArray unknown = QByteArray::fromHex("000000000000f87f").repeated(length / 8);
        for (int column = 0; column < 24; ++column)
            if (const QByteArray values = records.sliced(column * length, length); values != unknown)
                QVERIFY2(kept.removeOne(values), QByteArray::number(column).data());

        City saved = io::decodeCity(io::encodeCity(city, {}).bytes, {}).city;
        const Tick start = city.tick;
        for (City* each : {&city, &saved}) {
            each->mode = Mode::Play;
            each->advance(100);
        }
        QCOMPARE(city.tick, start + 100);
        QCOMPARE(treeOf(saved), treeOf(city));
    }

    void version1SamplesMeanWhatTheyMeant() {
        City classicCity = io::loadCity(version1(u"classic.holm"_s)).city;
        const classic::State& state = classic::simulationOf(classicCity).state;
        QCOMPARE(classicCity.name, u"Sample <b>=1+1, #1"_s);
        QCOMPARE(classicCity.map.size(), (MapSize{48, 32}));
        QCOMPARE(classicCity.tick, 483);
        QCOMPARE(classicCity.history.back().tick, 480);
        QCOMPARE(classicCity.history.back()[classicIndex(u"score")], state.evaluation.score);
        QCOMPARE(parameterValue(classicCity, "tax"), 9);
        QCOMPARE(parameterValue(classicCity, "police_funding"), 80);
        QCOMPARE(state.disasters.roamers.size(), 1U);
        const std::optional<Scenario>& scenario = classicCity.scenario;
        QVERIFY(scenario && scenario->goals.size() == 1 && scenario->events.size() == 1);
        QVERIFY(scenario && scenario->goals[0].measure == classicMeasure(kPopulationKey));
        QCOMPARE((classicCity.map[{25, 19}].cover), classic::Kind::Airport);

        City townCity = io::loadCity(version1(u"town.holm"_s)).city;
        QCOMPARE(townCity.rules().key, u"town"_s);
        QCOMPARE(townCity.tick, 305);
        QCOMPARE((townCity.map[{3, 6}].cover), town::coverOf(town::kPlant));
        QCOMPARE(townCity.history.back()[measureIndex(townCity.rules(), kPopulationKey)],
                 townCity.simulation().population());

        for (City* city : {&classicCity, &townCity}) {
            city->advance(100);
            QVERIFY(city->simulation().population() > 1000);
        }
    }

    void measuresAreReadByKeyAndNotByPlace() {
        const City city = withList(u"history"_s, u"measures"_s, [](QCborArray&) {});
        const auto rotate = [](QCborArray& list) { list.append(list.takeFirst()); };
        QCOMPARE(treeOf(withList(u"history"_s, u"measures"_s, rotate)), treeOf(city));

        // A measure that is newer than the file is unknown in its past.
        const City older =
            withList(u"history"_s, u"measures"_s, [](QCborArray& list) { list.removeFirst(); });
        QVERIFY(!older.history.back().knows(classicIndex(kPopulationKey)));
        QCOMPARE(older.history.back()[classicIndex(u"score")], city.history.back()[classicIndex(u"score")]);
    }

    void everySettingOfVersion1BecomesItsParameter() {
        QCborValue old = QCborValue::fromCbor(io::unpackHolm(contentsOf(version1(u"classic.holm"_s))).cbor);
        old[u"state"_s][u"budget"_s][u"transport"_s][u"funding"_s] = 11;
        old[u"state"_s][u"budget"_s][u"fire"_s][u"funding"_s] = 22;
        for (const int level : {0, 1, 2}) {
            old[u"state"_s][u"difficulty"_s] = level;
            old[u"state"_s][u"disasters"_s][u"at_random"_s] = level % 2;
            const City city = io::cityFromCbor({1, old.toCbor()});
            QCOMPARE(firstLoss(old, withSettingsOf(city, asInVersion1(treeOf(city)))), QString());
        }
        old[u"state"_s][u"difficulty"_s] = 3;
        VERIFY_CONTAINS(failureOf([&] { io::cityFromCbor({1, old.toCbor()}); }), u"difficulty");
    }

    void parametersAreReadByKeyAndNotByPlace() {
        const auto with = [](const char* key, const char* value) {
            QCborValue tree = treeOf(io::loadCity(version1(u"classic.holm"_s)).city);
            tree[u"parameters"_s] = QCborArray{
                QCborMap{{u"key"_s, QLatin1StringView(key)}, {u"value"_s, QLatin1StringView(value)}}};
            return io::cityFromCbor({.cbor = tree.toCbor()});
        };
        QCOMPARE(parameterValue(with("fire_funding", "30"), "fire_funding"), 30);
        // A parameter that is newer than the file has its default.
        QCOMPARE(parameterValue(with("fire_funding", "30"), "tax"), 7);
        VERIFY_CONTAINS(failureOf([&] { with("gravity", "1"); }), u"“gravity”");
        VERIFY_CONTAINS(failureOf([&] { with("tax", "21"); }), u"from 0 to 20");
    }

    void coversAreReadByKeyAndNotByPlace() {
        const auto renamed = [](const QString& from, const QString& to) {
            return withList(u"map"_s, u"covers"_s, [&](QCborArray& list) {
                for (QCborValueRef cover : list)
                    if (cover[u"key"_s].toString() == from)
                        cover[u"key"_s] = to;
            });
        };
        QCOMPARE(classic::simulationOf(renamed(u"coal"_s, u"nuclear"_s)).index.counts.of(classic::Kind::Coal),
                 0);
        VERIFY_CONTAINS(failureOf([&] { renamed(u"coal"_s, u"windmill"_s); }), u"“windmill”");
        VERIFY_CONTAINS(failureOf([&] { renamed(u"coal"_s, u"plant"_s); }), u"“plant”");
    }

    void aDamagedVersion1FileNeverGivesABrokenCity() {
        Random random = Random::seeded(3);
        int refused = 0;
        for (const QString& name : {u"classic.holm"_s, u"town-orders.holm"_s}) {
            const io::Unpacked whole = io::unpackHolm(contentsOf(version1(name)));
            for (int round = 0; round < 500; ++round) {
                io::Unpacked damaged = whole;
                damaged.cbor[random.below(static_cast<int>(whole.cbor.size()))] =
                    static_cast<char>(random.next());
                std::optional<City> city;
                refused += failureOf([&] { city = io::cityFromCbor(damaged); }).isEmpty() ? 0 : 1;
                if (city)
                    QCOMPARE(stateHash(io::cityFromCbor({.cbor = io::cityToCbor(*city)})), stateHash(*city));
            }
        }
        QVERIFY(refused > 0);
    }

    void aFileOfCountlessSmallValuesIsRefused() {
        for (const QByteArray& cbor :
             {'\x9f' + QByteArray(4 << 20, '\x80') + '\xff', QByteArray(1000, '\x81')})
            VERIFY_CONTAINS(failureOf([&] { io::cityFromCbor({1, cbor}); }), u"“city” is missing or damaged");
    }
};

QTEST_GUILESS_MAIN(FormatVersionsTest)
#include "format_versions_test.moc"
