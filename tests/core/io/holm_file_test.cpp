#include "core/base/text.h"
#include "core/io/cbor.h"
#include "core/io/city_file.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/io/holm_format.h"
#include "core/map/invariants.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/script.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QCborMap>
#include <QTest>

#include <csignal>

#include <QCborArray>
#include <QLocale>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace holm;
using namespace holm::test;

namespace {

City sampleCity(const QString& rules = u"classic"_s) {
    City city = rules == u"town" ? town::newOriginalGame() : classic::newCity(Map(MapSize{48, 32}));
    runScript(city, contentsOf(sourceFile(u"tests/data/sample-%1.txt"_s.arg(rules))));
    return city;
}

QByteArray fileOf(const City& city) {
    return io::encodeCity(city, {}).bytes;
}

QString refusalOf(const QByteArray& file) {
    return failureOf([&] { io::decodeCity(file, u"some.holm"_s); });
}

/// The sample's file with one value changed, and a checksum to match.
QByteArray fileWith(const QStringList& keys, const QCborValue& value) {
    const std::function<QCborValue(const QCborValue&, qsizetype)> changed = [&](const QCborValue& old,
                                                                                qsizetype depth) {
        if (depth == keys.size())
            return value;
        QCborMap map = old.toMap();
        map.insert(keys[depth], changed(map.value(keys[depth]), depth + 1));
        return QCborValue(map);
    };
    return io::packHolm(changed(QCborValue::fromCbor(io::cityToCbor(sampleCity())), 0).toCbor());
}

} // namespace

class HolmFileTest : public QObject {
    Q_OBJECT

    static void eachRuleSet() {
        QTest::addColumn<QString>("rules");
        QTest::newRow("classic") << u"classic"_s;
        QTest::newRow("town") << u"town"_s;
    }

private slots:
    void savingChangesNothing_data() { eachRuleSet(); }
    void savingChangesNothing() {
        QFETCH(QString, rules);
        City city = sampleCity(rules);
        const Scratch scratch;
        io::saveCity(city, scratch / "城市 é.holm");
        City loaded = io::loadCity(scratch / "城市 é.holm").city;
        QCOMPARE(loaded.name, city.name);
        city.advance(200);
        loaded.advance(200);
        QCOMPARE(fileOf(loaded), fileOf(city));
    }

    void theHashFollowsOnlyWhatDecidesTheFuture() {
        const City city = sampleCity();
        const auto hashAfter = [&](const char* script) {
            City changed = city;
            runScript(changed, QByteArray(script));
            return stateHash(changed);
        };
        QCOMPARE(hashAfter("name Elsewhere"), stateHash(city));
        for (const char* script :
             {"seed 5", "tax 3", "funds 1", "wait 1", "disasters on", "mode edit\npark 0 30\nmode play"})
            QVERIFY2(hashAfter(script) != stateHash(city), script);
    }

    void everyTruncationAndBitFlipIsRefused_data() { eachRuleSet(); }
    void everyTruncationAndBitFlipIsRefused() {
        QFETCH(QString, rules);
        const QByteArray file = fileOf(sampleCity(rules));
        for (qsizetype size = 1; size < file.size(); ++size)
            VERIFY_CONTAINS(refusalOf(file.first(size)), u"“some.holm”. It is cut short.");
        VERIFY_CONTAINS(refusalOf(file + 'x'), u"damaged");
        for (qsizetype byte = 0; byte < file.size(); ++byte) {
            QByteArray flipped = file;
            flipped[byte] = static_cast<char>(file[byte] ^ 1 << byte % 8);
            // Zstandard has a few bits that mean nothing.
            if (refusalOf(flipped).isEmpty())
                QCOMPARE(fileOf(io::decodeCity(flipped, {}).city), file);
        }
    }

    void damageBehindTheChecksumNeverGivesABrokenCity_data() { eachRuleSet(); }
    void damageBehindTheChecksumNeverGivesABrokenCity() {
        QFETCH(QString, rules);
        const QByteArray cbor = io::cityToCbor(sampleCity(rules));
        Random random = Random::seeded(1);
        int refused = 0;
        for (int round = 0; round < 1500; ++round) {
            const int place = random.below(static_cast<int>(cbor.size()));
            QVERIFY(!failureOf([&] { io::cityFromCbor({.cbor = cbor.first(place)}); }).isEmpty());
            QByteArray damaged = cbor;
            damaged[place] = static_cast<char>(random.next());
            std::optional<City> city;
            refused += failureOf([&] { city = io::cityFromCbor({.cbor = damaged}); }).isEmpty() ? 0 : 1;
            if (city) {
                city->advance(4);
                QCOMPARE(firstFault(city->map), QString());
            }
        }
        QVERIFY(refused > 0);
    }

    void aRefusalNamesItsCause() {
        QCOMPARE(refusalOf(fileWith({u"funds"_s}, 5)), QString());
        VERIFY_CONTAINS(refusalOf(fileWith({u"funds"_s}, u"5"_s)), u"“city.funds” is missing or damaged");
        VERIFY_CONTAINS(refusalOf(fileWith({u"map"_s, u"width"_s}, 2049)),
                        u"“city.map.width” is not between 1 and");
        VERIFY_CONTAINS(refusalOf(fileWith({u"map"_s, u"width"_s}, 47)), u"city.map.cells");
        VERIFY_CONTAINS(refusalOf(fileWith({u"rules"_s}, u"chess"_s)), u"“chess”");
        QByteArray orphan(48 * 32 * sizeof(Cell), '\0');
        const QCborArray covers =
            QCborValue::fromCbor(io::cityToCbor(sampleCity()))[u"map"_s][u"covers"_s].toArray();
        const auto coal =
            std::find(covers.begin(), covers.end(), QCborValue(QCborMap{{u"key"_s, u"coal"_s}}));
        orphan.replace(0, 2, QByteArray{"\x01"} + static_cast<char>(coal - covers.begin()));
        VERIFY_CONTAINS(refusalOf(fileWith({u"map"_s, u"cells"_s}, orphan)),
                        u"Cell 0, 0 is part of a building");

        QByteArray newer = fileOf(sampleCity());
        newer[8] = 3;
        VERIFY_CONTAINS(refusalOf(newer), u"version 3, from a newer Holm");
        VERIFY_CONTAINS(refusalOf({}), u"It is empty.");
        const Scratch scratch;
        VERIFY_CONTAINS(failureOf([&] { io::loadCity(scratch / "gone.holm"); }), u"gone.holm”. No such file");
        VERIFY_CONTAINS(failureOf([&] { io::loadCity(scratch.path()); }), u"It is a folder.");
    }

    void filesPastTheLimitsAreRefused() {
        const QByteArray header = fileOf(sampleCity()).first(12) + QByteArray::fromHex("28b52ffd");
        // One frame that says it holds 4 GiB, and one that holds 512 MiB of zeros without saying so.
        VERIFY_CONTAINS(refusalOf(header + QByteArray::fromHex("c438 0000000001000000 02001000")),
                        u"unpacks to more");
        VERIFY_CONTAINS(
            refusalOf(header + QByteArray::fromHex("0438") + QByteArray::fromHex("02001000").repeated(4096)),
            u"unpacks to more");

        const Scratch scratch;
        for (const auto& [start, cause] :
             {std::pair(header, u"larger than the limit"), std::pair("film"_qba, u"not a Holm city")}) {
            io::writeFile(scratch / "huge", start);
            QVERIFY(QFile::resize(scratch / "huge", qint64{8} << 30));
            VERIFY_CONTAINS(failureOf([&, path = scratch / "huge"] { io::loadCity(path); }), cause);
        }
    }

    void aFailedSaveLeavesTheOldFile() {
        const Scratch scratch;
        const QString path = scratch / "city.holm";
        const City city = sampleCity();
        io::writeFile(path, "old");
        for (const rlim_t limit : {rlim_t{0}, rlim_t{100}, static_cast<rlim_t>(fileOf(city).size() - 1)}) {
            const auto saveOnAFullDisk = [&] {
                const FileSizeLimit full(limit);
                io::saveCity(city, path);
            };
            VERIFY_CONTAINS(failureOf(saveOnAFullDisk), u"city.holm”. File too large");
            QCOMPARE(contentsOf(path), "old");
        }
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), QStringList(u"city.holm"_s));
        VERIFY_CONTAINS(failureOf([&] { io::saveCity(city, scratch / "gone/city.holm"); }), u"No such file");
        VERIFY_CONTAINS(failureOf([&] { io::saveCity(city, scratch.path()); }), u"It is a folder.");
    }

    void aReadOnlyFolderIsReported() {
        const Scratch scratch;
        const City city = sampleCity();
        io::writeFile(scratch / "city.holm", "old");
        QCOMPARE(chmod(QFile::encodeName(scratch.path()).data(), 0555), 0);
        // Root may write anywhere, so it tries as nobody.
        const uid_t self = geteuid();
        QCOMPARE(seteuid(self == 0 ? 65534 : self), 0);
        const QString failure = failureOf([&] { io::saveCity(city, scratch / "city.holm"); });
        QCOMPARE(seteuid(self), 0);
        QCOMPARE(chmod(QFile::encodeName(scratch.path()).data(), 0700), 0);
        QVERIFY2(failure.contains(u"city.holm”. Permission denied."), qPrintable(failure));
        QCOMPARE(contentsOf(scratch / "city.holm"), "old");
    }

    void aKillAtAnyMomentLeavesAWholeFile() {
        const Scratch scratch;
        const QString path = scratch / "city.holm";
        const std::array cities{sampleCity(), io::loadCity(classicDataFile(u"cities/haight.cty"_s)).city};
        const QByteArrayList files{fileOf(cities[0]), fileOf(cities[1])};
        Random random = Random::seeded(2);
        std::array<int, 2> survivors{};
        for (int round = 0; round < 200; ++round) {
            std::array<int, 2> ready{};
            QCOMPARE(pipe(ready.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                io::saveCity(cities[round % 2], path);
                close(ready[1]);
                for (int next = round + 1;; ++next)
                    io::saveCity(cities[next % 2], path);
            }
            close(ready[1]);
            char none = 0;
            const auto got = read(ready[0], &none, 1);
            close(ready[0]);
            usleep(random.below(5000));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            QCOMPARE(got, 0);
            const qsizetype which = files.indexOf(contentsOf(path));
            QVERIFY(which >= 0);
            ++survivors[which];
        }
        QVERIFY(survivors[0] > 0 && survivors[1] > 0);
    }

    void linksAndPipesAreWrittenThrough() {
        const Scratch scratch;
        io::writeFile(scratch / "real", "old");
        QVERIFY(QFile::link(scratch / "real", scratch / "link"));
        io::writeFile(scratch / "link", "new");
        QCOMPARE(contentsOf(scratch / "real"), "new");
        QVERIFY(io::isSameFile(scratch / "real", scratch / "link"));

        const QByteArray fifo = QFile::encodeName(scratch / "fifo");
        QCOMPARE(mkfifo(fifo.data(), 0600), 0);
        const int reader = open(fifo.data(), O_RDONLY | O_NONBLOCK);
        io::writeFile(scratch / "fifo", "abc");
        std::array<char, 8> received{};
        QCOMPARE(read(reader, received.data(), received.size()), 3);
        close(reader);
    }

    void csvKeepsTextAsTextAndIgnoresTheLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        io::Csv csv({u"<b>=1+1, \"x\""_s, u"=1+1"_s, u" @a"_s, u"-a;b"_s, u"é"_s});
        csv.number(1e15).number(-1234.5).number(std::nan("")).number(2.0 / 3, 2).number(0).endRow();
        QLocale::setDefault(QLocale::c());
        QCOMPARE(csv.bytes(),
                 "\"<b>=1+1, \"\"x\"\"\",'=1+1,' @a,\"'-a;b\",é\n1000000000000000,-1234.5,,0.67,0\n");
    }
};

QTEST_GUILESS_MAIN(HolmFileTest)
#include "holm_file_test.moc"
