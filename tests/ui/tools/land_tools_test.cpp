#include "core/edit/clipboard.h"
#include "core/edit/construction.h"
#include "core/map/invariants.h"
#include "core/map/names.h"
#include "core/script/commands.h"
#include "tests/ui/tools/player.h"

#include <QTest>

using namespace holm;
using namespace holm::test;

namespace {

const QStringList kShapes{u"brush"_s, u"line"_s, u"rectangle"_s, u"ellipse"_s, u"fill"_s};

} // namespace

class LandToolsTest : public QObject {
    Q_OBJECT

private slots:
    void eachGroundPaintsWithEachShape() {
        Player player;
        for (int kind = 0; kind < kGroundCount; ++kind) {
            const auto ground = static_cast<Ground>(kind);
            player.document().open(
                cityOf(Mode::Edit, ground == Ground::Grass ? Ground::Water : Ground::Grass));
            for (int shape = 0; shape < kShapes.size(); ++shape) {
                player.pickBrush(ground, kShapes[shape], 3);
                player.press({10, 10});
                player.moveTo({40, 10});
                player.release({40, 30});
                const auto has = [&](int x, int y) { return player.at(x, y).ground == ground; };
                const std::array seen{has(10, 10), has(40, 10), has(25, 20), has(15, 25), has(60, 60)};
                const std::array<std::array<bool, 5>, 5> expected{{{true, true, false, false, false},
                                                                   {true, false, true, false, false},
                                                                   {true, true, true, true, false},
                                                                   {false, false, true, true, false},
                                                                   {true, true, true, true, true}}};
                QVERIFY2(seen == expected[shape], qPrintable(keyOf(ground) + u' ' + kShapes[shape]));
                QCOMPARE(player.steps(), 1);
                player.trigger(u"undo"_s);
                QCOMPARE(player.count(ground), 0);
            }
        }
    }

    void aBrushIsRoundSquareOrScattered() {
        Player player(cityOf(Mode::Edit, Ground::Grass, 128));
        const auto dab = [&] {
            player.click({64, 64});
            const int cells = player.count(Ground::Forest);
            player.trigger(u"undo"_s);
            return cells;
        };
        player.pickBrush(Ground::Forest, u"brush"_s, 1);
        QCOMPARE(dab(), 1);
        for (int i = 0; i < 40; ++i)
            player.type(Qt::Key_BracketRight);
        QVERIFY(std::abs(dab() - 3217) < 40);
        player.push(u"option-squareBrush"_s);
        QCOMPARE(dab(), 64 * 64);
        player.push(u"option-scatter"_s);
        const int scattered = dab();
        QVERIFY(scattered > 800 && scattered < 2000);
    }

    void farApartEventsGiveAnUnbrokenStrokeThatIsOneStep() {
        Player player(cityOf(Mode::Edit));
        player.pickBrush(Ground::Water, u"brush"_s, 1);
        const auto stroke = [&] {
            player.press({2, 3});
            player.moveTo({61, 20});
            player.release({5, 60});
        };
        stroke();
        const Shape joined = floodShape(player.city().map, {2, 3});
        QCOMPARE(joined.area(), player.count(Ground::Water));
        QVERIFY(player.at(61, 20).isWater() && player.at(5, 60).isWater());
        QCOMPARE(player.steps(), 1);
        const std::uint64_t revision = player.document().revision();
        stroke();
        QCOMPARE(player.steps(), 1);
        QCOMPARE(player.document().revision(), revision);
    }

    void paintingLeavesNoPartOfABuildingAndNoBridgeOnLand() {
        Player player(cityOf(Mode::Edit));
        player.pickBrush(Ground::Water, u"rectangle"_s, 1);
        player.drag({20, 0}, {24, 63});
        player.use(u"road"_s, {10, 12}, {40, 12});
        player.use(u"airport"_s, {30, 20}, {30, 20});
        player.use(u"residential"_s, {8, 8}, {17, 30});
        for (int kind = 0; kind < kGroundCount; ++kind) {
            for (const QString& shape : kShapes) {
                const int steps = player.steps();
                player.pickBrush(static_cast<Ground>(kind), shape, 2);
                player.drag({13, 6}, {31, 19});
                const Map& map = player.city().map;
                QCOMPARE(firstFault(map), QString());
                QVERIFY(copyOf(map, map.bounds()) == map);
                for (int x = 20; x <= 24; ++x)
                    QVERIFY(player.at(x, 12).isWater() || player.at(x, 12).cover == Cover::None);
                if (player.steps() > steps)
                    player.trigger(u"undo"_s);
            }
        }
    }

    void landIsPaidForInPlayMode() {
        Player player;
        const Money funds = player.city().funds;
        player.pickBrush(Ground::Water, u"rectangle"_s, 1);
        player.drag({10, 10}, {19, 19});
        QCOMPARE(player.city().funds, funds - 100 * 25);
        player.pickBrush(Ground::Grass, u"brush"_s, 1);
        player.click({15, 15});
        QVERIFY(player.at(15, 15).isWater());
        player.drag({15, 15}, {19, 15});
        QCOMPARE(player.city().funds, funds - 105 * 25);
        QVERIFY(player.find(u"tool-river"_s)->isHidden());
    }

    void theGeneratorsStepsAreBrushes() {
        Player player(cityOf(Mode::Edit));
        player.pick(u"river"_s);
        player.drag({5, 10}, {58, 14});
        const int river = player.count(Ground::Water);
        QVERIFY(river > 53);
        player.pickBrush(Ground::Rock, u"brush"_s, 1);
        player.click({30, 40});
        player.click({50, 50});
        player.pick(u"grow"_s);
        player.find<QSpinBox>(u"brushWidth"_s)->setValue(9);
        player.press({30, 40});
        for (int i = 0; i < 20; ++i)
            player.moveTo({31 - i % 2, 40});
        const Map rubbed = player.map().shownMap();
        player.document().run(commands::setName(u"Worked out again"_s));
        player.release({30, 40});
        QVERIFY(player.city().map == rubbed && player.count(Ground::Rock) > 10);
        player.pick(u"smooth"_s);
        player.drag({40, 50}, {60, 50});
        QVERIFY(player.at(50, 50).ground == Ground::Grass);

        const Map before = player.city().map;
        const CellRect area{10, 25, 45, 35};
        player.pick(u"select"_s);
        player.drag(area.topLeft(), {area.right() - 1, area.bottom() - 1});
        player.push(u"option-regenerate"_s);
        QVERIFY(player.city().map != before);
        before.forEachDifference(player.city().map, before.bounds(),
                                 [&](CellPos pos, Cell, Cell) { QVERIFY(area.contains(pos)); });
    }
};

QTEST_MAIN(LandToolsTest)
#include "land_tools_test.moc"
