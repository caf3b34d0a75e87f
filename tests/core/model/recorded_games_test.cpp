// Pins the futures. Each script in tests/data/games has its yearly table beside it, with a digest of the
// map in every row. Neither depends on the file format. A change that moves them changes every player's
// seed: make it only on purpose, run this test with HOLM_RECORD=1, and say why in the commit and changelog.

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/map/names.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/script.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

/// Of what each cell means, and not of how it is stored.
QByteArray digestOf(const City& city) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    std::map<Cover, QByteArray> keys;
    for (const Cover cover : city.rules().allCovers())
        keys[cover] = keyOf(cover, city.map.kinds()).toUtf8();
    for (const CellPos pos : city.map.bounds()) {
        const Cell cell = city.map[pos];
        const CellPos part = pos - footprintOf(pos, cell).topLeft();
        QByteArray bytes = keys.at(cell.cover);
        for (const int fact :
             {static_cast<int>(cell.ground), cell.openSides(Network::Road), cell.openSides(Network::Rail),
              cell.openSides(Network::Wire), part.x, part.y, cell.level(), cell.wealth()})
            bytes += static_cast<char>(fact);
        hash.addData(bytes);
    }
    return hash.result().toHex().first(12);
}

City startOf(const QString& game) {
    if (game.startsWith(u"free-town"))
        return town::newFreeTown(Map(MapSize{16, 16}));
    return game.startsWith(u"town") ? town::newOriginalGame() : classic::newCity(Map(MapSize{120, 100}));
}

/// A row for each new year, and one for the end.
QByteArray tableOf(City city, const QByteArray& script) {
    QByteArray table;
    for (const Column& column : columnsOf(city))
        table += QByteArray(column.key) + ',';
    table += "map\n";
    const auto addRow = [&] {
        for (const Column& column : columnsOf(city))
            table += QByteArray::number(column.value, 'g', 12) + ',';
        table += digestOf(city) + '\n';
    };
    int year = city.year();
    for (const QByteArray& line : script.split('\n')) {
        const bool isWait = line.startsWith("wait ");
        for (int round = isWait ? line.sliced(5).toInt() : 1; round > 0; --round) {
            runScript(city, isWait ? "wait 1" : line);
            if (std::exchange(year, city.year()) != city.year())
                addRow();
        }
    }
    addRow();
    return table;
}

} // namespace

class RecordedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aGameGoesAsItWasRecorded_data() {
        QTest::addColumn<QString>("game");
        const QStringList scripts = QDir(sourceFile(u"tests/data/games"_s)).entryList({u"*.txt"_s});
        QVERIFY(scripts.size() >= 6);
        for (const QString& script : scripts)
            QTest::newRow(qPrintable(script)) << script.chopped(4);
    }

    void aGameGoesAsItWasRecorded() {
        QFETCH(QString, game);
        const QString path = sourceFile(u"tests/data/games/"_s + game);
        const QByteArray table = tableOf(startOf(game), contentsOf(path + u".txt"_s));
        if (qEnvironmentVariableIsSet("HOLM_RECORD"))
            io::writeFile(path + u".csv"_s, table);

        const QByteArrayList played = table.split('\n');
        const QByteArrayList recorded = contentsOf(path + u".csv"_s).split('\n');
        for (qsizetype row = 0; row < std::max(played.size(), recorded.size()); ++row)
            QCOMPARE(played.value(row), recorded.value(row));
    }
};

QTEST_GUILESS_MAIN(RecordedGamesTest)
#include "recorded_games_test.moc"
