// A game that is played with the mouse and the keys can be written out as a script, and gives the same city
// on the command line.

#include "core/io/cbor.h"
#include "core/io/city_file.h"
#include "core/io/files.h"
#include "core/rules/town/simulation.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/ui/tools/player.h"

#include <QAbstractSlider>
#include <QProcess>
#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

/// Checks that the script has lines that start with each of these.
void checkOnTheCommandLine(Player& player, const QStringList& starts) {
    const Replay game = player.document().timeline().presentLine();
    const QString script = game.script();
    for (const QString& start : starts)
        QVERIFY2(script.contains(QRegularExpression(u'^' + start, QRegularExpression::MultilineOption)),
                 qPrintable(start + u" is not in:\n"_s + script));

    const Scratch scratch;
    io::saveCity(*game.start, scratch / "city.holm");
    io::writeFile(scratch / "game.txt", script.toUtf8());
    QCOMPARE(
        QProcess::execute(program(u"holm-cli"_s), {u"run"_s, scratch / "city.holm", u"--script"_s,
                                                   scratch / "game.txt", u"--save"_s, scratch / "end.holm"}),
        0);
    QCOMPARE(io::cityToCbor(io::loadCity(scratch / "end.holm").city), io::cityToCbor(player.city()));
}

void rub(Player& player, std::initializer_list<CellPos> path) {
    player.press(*path.begin());
    for (const CellPos pos : path)
        player.moveTo(pos);
    player.release(*(path.end() - 1));
}

} // namespace

class GameAsScriptTest : public QObject {
    Q_OBJECT

private slots:
    void classic() {
        Player player;
        player.play(1);
        player.use(u"residential"_s, {6, 6}, {16, 10}, Qt::ShiftModifier);
        // Two cells off, so it has to snap to the first district's street.
        player.use(u"industrial"_s, {21, 7}, {26, 10}, Qt::ShiftModifier);
        player.use(u"coal"_s, {7, 13}, {7, 13});
        player.use(u"road"_s, {4, 22}, {30, 28});
        player.use(u"wire"_s, {8, 6}, {9, 20});
        player.play(100);
        player.use(u"rail"_s, {6, 22}, {14, 22});
        player.use(u"stadium"_s, {40, 10}, {40, 10});
        player.type(Qt::Key_Z, Qt::ControlModifier);
        player.use(u"bulldoze"_s, {15, 6}, {16, 7});
        player.use(u"select"_s, {4, 4}, {11, 11});
        player.type(Qt::Key_C, Qt::ControlModifier);
        player.type(Qt::Key_Z);
        player.click({40, 20});
        player.pickBrush(Ground::Forest, u"brush"_s, 3);
        rub(player, {{5, 30}, {9, 33}, {14, 31}});
        player.play(30);

        player.type(Qt::Key_E, Qt::ControlModifier);
        player.pickBrush(Ground::Water, u"ellipse"_s, 3);
        player.drag({30, 32}, {44, 40});
        player.pickBrush(Ground::Sand, u"fill"_s, 3);
        player.push(u"option-scatter"_s);
        player.click({37, 36});
        player.pickBrush(Ground::Rock, u"brush"_s, 4);
        rub(player, {{20, 36}, {24, 38}, {22, 42}, {18, 40}});
        for (const QString& tool : {u"river"_s, u"grow"_s, u"smooth"_s}) {
            player.pick(tool);
            rub(player, {{9, 32}, {14, 36}, {22, 38}, {30, 36}});
        }
        player.use(u"select"_s, {44, 26}, {60, 44});
        player.type(Qt::Key_Z, Qt::ShiftModifier);
        player.type(Qt::Key_E, Qt::ControlModifier);

        player.showDock(u"budget"_s);
        QTest::keyClick(player.find<QAbstractSlider>(u"tax"_s), Qt::Key_Right);
        player.trigger(u"disaster-tornado"_s);
        player.play(60);
        QVERIFY(player.city().simulation().population() > 0);

        checkOnTheCommandLine(player,
                              {u"drag residential .* streets"_s, u"drag coal"_s, u"drag wire .* y-first"_s,
                               u"drag rail"_s, u"drag bulldoze"_s, u"paste"_s, u"brush forest"_s,
                               u"drag water .* ellipse"_s, u"fill sand .* scatter"_s, u"brush rock"_s,
                               u"river"_s, u"grow"_s, u"smooth"_s, u"regenerate"_s, u"mode edit"_s,
                               u"set tax 8"_s, u"disaster tornado"_s, u"wait 100"_s});
    }

    void town() {
        Player player(town::newOriginalGame());
        player.play(1);
        player.use(u"residential"_s, {2, 2}, {3, 2});
        player.map().setFocus();
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_Q, Qt::Key_C, Qt::Key_O, Qt::Key_I})
            player.type(key);
        player.document().setRunning(false);
        player.play(40);
        player.use(u"commercial"_s, {5, 5}, {5, 5});
        player.type(Qt::Key_Z, Qt::ControlModifier);
        player.play(40);

        checkOnTheCommandLine(player, {u"drag residential"_s, u"key e"_s, u"key q"_s, u"aid undo"_s});
    }
};

QTEST_MAIN(GameAsScriptTest)
#include "game_as_script_test.moc"
