#include "core/base/text.h"
#include "core/edit/clipboard.h"
#include "core/edit/construction.h"
#include "core/map/invariants.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"
#include "tests/support/tools.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/tools/player.h"
#include "ui/tools/tool_controller.h"

#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTest>

using namespace holm;
using namespace holm::test;

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void theGhostIsWhatIsBuiltAtItsPrice() {
        Player player;
        const Money funds = player.city().funds;
        player.pick(u"residential"_s);
        player.press({10, 10});
        player.moveTo({19, 13});
        const Map ghost = player.map().shownMap();
        QVERIFY(player.showsGhost());
        QCOMPARE(player.city().funds, funds);
        QVERIFY(player.price().contains(u"4 × 2"_s));
        QVERIFY(player.price().contains(player.city().rules().moneyText(800)));
        player.release({19, 13});
        QVERIFY(player.city().map == ghost && player.at(10, 10).isAnchor());
        QCOMPARE(player.city().funds, funds - 800);
        QCOMPARE(player.reason(), QString());
        player.trigger(u"undo"_s);
        QCOMPARE(player.count(&Cell::isBuilding), 0);
        QCOMPARE(player.city().funds, funds);
    }

    void whatCannotBeBuiltSaysWhyAndCostsNothing() {
        Player player;
        player.use(u"coal"_s, {10, 10}, {10, 10});
        const City before = player.city();
        player.moveTo({12, 12});
        QVERIFY(player.reason().contains(u"Coal plant"_s));
        player.click({12, 12});
        QVERIFY(player.toasts().last().contains(u"Coal plant"_s));
        player.pick(u"industrial"_s);
        player.press({1, 20});
        player.moveTo({62, 62});
        QVERIFY(player.reason().startsWith(u"That costs"_s));
        player.release({62, 62});
        QVERIFY(player.city().map == before.map);
        QCOMPARE(player.city().funds, before.funds);
        QCOMPARE(player.steps(), 1);
    }

    void streetsComeWithShiftOrTheOptionWhichIsRemembered() {
        const auto roads = [](Player& player) {
            return player.count([](Cell cell) { return cell.has(Network::Road); });
        };
        {
            Player player;
            player.use(u"residential"_s, {10, 10}, {30, 20}, Qt::ShiftModifier);
            player.use(u"coal"_s, {10, 5}, {10, 5});
            QVERIFY(roads(player) > 0);
            QVERIFY(player.city().simulation().unserved(player.city(), player.city().map.bounds()).empty());
            player.pick(u"commercial"_s);
            auto* option = player.find<QCheckBox>(u"option-streets"_s);
            QTest::mouseClick(option, Qt::LeftButton, {}, {8, option->height() / 2});
            player.pickBrush(Ground::Forest, u"line"_s, 17);
        }
        Player player(cityOf(Mode::Play), Player::Settings::Kept);
        player.use(u"commercial"_s, {10, 10}, {10, 10}, Qt::ShiftModifier);
        QCOMPARE(roads(player), 0);
        player.click({30, 30});
        QCOMPARE(roads(player), 16);
        QCOMPARE(player.find<QSpinBox>(u"brushWidth"_s)->value(), 17);
        QVERIFY(player.action(u"shape-line"_s)->isChecked());
    }

    void aRoughDragSharesAStreetAndAPlantAcrossItIsWiredIn() {
        Player player;
        player.use(u"residential"_s, {10, 10}, {19, 13}, Qt::ShiftModifier);
        player.use(u"industrial"_s, {24, 11}, {33, 14}, Qt::ShiftModifier);
        QVERIFY(player.at(23, 10).isAnchor());
        player.pick(u"coal"_s);
        player.click({16, 17});
        QVERIFY(player.city().simulation().unserved(player.city(), player.city().map.bounds()).empty());
    }

    void aNetworkIsAnLThatBridgesAndCrosses() {
        Player player;
        player.pickBrush(Ground::Water, u"rectangle"_s, 1);
        player.drag({20, 5}, {22, 15});
        player.use(u"road"_s, {10, 10}, {30, 14});
        QVERIFY(player.at(21, 10).isBridge() && player.at(30, 10).has(Network::Road));
        player.pick(u"rail"_s);
        player.press({12, 5});
        player.moveTo({12, 8});
        player.release({40, 20});
        QVERIFY(player.at(12, 10).isCrossing() && player.at(12, 20).has(Network::Rail));
        player.use(u"wire"_s, {5, 30}, {20, 35}, Qt::ShiftModifier);
        QVERIFY(player.at(5, 35).has(Network::Wire) && !player.at(20, 30).has(Network::Wire));
    }

    void railReplacesAStreetAndKeepsWhatCrossedIt() {
        Player player;
        player.use(u"residential"_s, {10, 10}, {32, 20}, Qt::ShiftModifier);
        const auto wires = [&] { return player.count([](Cell cell) { return cell.has(Network::Wire); }); };
        const int before = wires();
        player.use(u"rail"_s, {8, 15}, {34, 15});
        for (int x = 8; x <= 34; ++x) {
            QVERIFY(player.at(x, 15).has(Network::Rail));
            QCOMPARE(player.at(x, 15).has(Network::Road), x == 21);
        }
        QCOMPARE(wires(), before);
        QCOMPARE(firstFault(player.city().map), QString());

        player.pick(u"wire"_s);
        player.press({4, 9});
        player.moveTo({15, 9});
        QCOMPARE(player.reason(), QString());
        player.release({15, 9});
        QCOMPARE(wires(), before + 5);
    }

    void theBulldozerAndTheEyedropperWorkOnAnyCellOfABuilding() {
        Player player;
        player.use(u"airport"_s, {10, 10}, {10, 10});
        player.use(u"rail"_s, {20, 10}, {30, 10});
        player.pick(u"eyedropper"_s);
        player.click({13, 13});
        QVERIFY(player.action(u"use-airport"_s)->isChecked());
        player.use(u"bulldoze"_s, {13, 13}, {25, 5});
        QCOMPARE(player.count([](Cell cell) { return cell.cover != Cover::None; }), 5);
    }

    void aStationShowsItsReachBeforeItIsBuilt() {
        Player player;
        const QPoint nearby = player.map().pointOf({36, 27});
        const auto colourWith = [&](const QString& tool) {
            player.pick(tool);
            player.moveTo({32, 32});
            return player.map().grab(QRect(nearby, nearby)).toImage().pixel(0, 0);
        };
        QVERIFY(colourWith(u"police"_s) != colourWith(u"coal"_s));
    }

    void anythingMayInterruptADrag() {
        Player player;
        const std::vector<std::function<void()>> interruptions{
            [&] { player.type(Qt::Key_Escape); },
            [&] {
                QTest::mouseClick(&player.map(), Qt::RightButton, {}, player.map().pointOf({25, 25}));
            },
            [&] { player.type(Qt::Key_Z, Qt::ControlModifier); },
            [&] { player.type(Qt::Key_B); },
            [&] { player.trigger(u"editMode"_s); },
            [&] { player.document().open(cityOf(Mode::Edit, Ground::Grass, 16)); },
            [&] { player.document().open(town::newOriginalGame()); },
            [&] {
                player.document().run(commands::replaceMap(Map({20, 20})));
            },
        };
        for (const QString& tool : {u"forest"_s, u"residential"_s, u"road"_s, u"stadium"_s}) {
            for (const auto& interrupt : interruptions) {
                player.document().open(cityOf(Mode::Edit));
                player.use(u"park"_s, {1, 1}, {1, 1});
                player.pick(tool);
                player.press({10, 10});
                player.moveTo({25, 25});
                QVERIFY(player.showsGhost());
                interrupt();
                const std::uint64_t revision = player.document().revision();
                player.moveTo({12, 9});
                player.map().repaint();
                player.release({12, 9});
                QCOMPARE(player.document().revision(), revision);
                QCOMPARE(player.count(Ground::Forest) + player.count(&Cell::isBuilding), 0);
            }
        }
    }

    void aDragFollowsACityThatChangesUnderIt() {
        Player player;
        player.pick(u"residential"_s);
        player.press({10, 10});
        player.moveTo({16, 10});
        player.document().run(Command("park 13 10"));
        player.play(3);
        QVERIFY(player.price().contains(player.city().rules().moneyText(200)));
        player.release({16, 10});
        QVERIFY(player.at(13, 10).cover == Cover::Park);
        QCOMPARE(player.count(&Cell::isAnchor), 2);
    }

    void aDistrictIsCopiedTurnedAndPastedAtItsPrice() {
        Player player;
        const Money funds = player.city().funds;
        player.use(u"commercial"_s, {5, 5}, {11, 5}, Qt::ShiftModifier);
        const Money price = funds - player.city().funds;
        QVERIFY(!player.action(u"copy"_s)->isEnabled());
        player.pick(u"select"_s);
        player.drag({3, 3}, {13, 7});
        player.type(Qt::Key_C, Qt::ControlModifier);
        player.type(Qt::Key_Z);
        player.click({30, 30});
        QCOMPARE(player.city().funds, funds - 2 * price);
        QVERIFY(player.at(30, 27).isAnchor() && player.at(30, 33).isAnchor());

        player.trigger(u"editMode"_s);
        player.pickBrush(Ground::Rock, u"brush"_s, 1);
        player.click({40, 40});
        player.pick(u"select"_s);
        player.drag({40, 40}, {44, 44});
        player.push(u"option-flip-horizontal"_s);
        player.push(u"option-flip-vertical"_s);
        player.click({52, 52});
        QVERIFY(player.at(54, 54).ground == Ground::Rock);
        player.type(Qt::Key_A, Qt::ControlModifier);
        player.type(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(player.count(&Cell::isBuilding), 0);
        player.click({32, 32});
        QCOMPARE(player.count(&Cell::isAnchor), 6);
    }

    void largeGesturesGetTheirGhostFromAnotherThread() {
        Player player(cityOf(Mode::Edit, Ground::Grass, 512));
        player.map().setView(1, {256, 256});
        player.pick(u"industrial"_s);
        player.press({101, 101});
        player.moveTo({398, 398});
        QTRY_VERIFY_WITH_TIMEOUT((player.map().shownMap()[{398, 398}].isAnchor()), kPatience);
        player.release({398, 398});
        QCOMPARE(player.count(&Cell::isAnchor), 10'000);
        player.pickBrush(Ground::Water, u"fill"_s, 1);
        player.click({50, 50});
        QCOMPARE(player.count(Ground::Water), 512 * 512 - 90'000);
        player.pickBrush(Ground::Sand, u"rectangle"_s, 1);
        player.press({50, 50});
        player.moveTo({450, 450});
        player.type(Qt::Key_B);
        const auto* controller = player.map().findChild<ui::ToolController*>();
        QVERIFY(controller->isPlanning());
        QTRY_VERIFY_WITH_TIMEOUT(!controller->isPlanning(), kPatience);
        QVERIFY(!player.showsGhost());
    }

    void aCityCanBeBuiltFromTheKeyboard() {
        Player player;
        player.map().setFocus();
        const auto type = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                player.type(key);
        };
        type({Qt::Key_D, Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down,
              Qt::Key_Return});
        QCOMPARE(player.count([](Cell cell) { return cell.has(Network::Road); }), 4);
        player.type(Qt::Key_Down, Qt::ControlModifier);
        type({Qt::Key_G, Qt::Key_Return, Qt::Key_V, Qt::Key_Return});
        QVERIFY(player.city().map[player.view().inspected().value_or(CellPos{})].cover ==
                classic::Kind::Coal);
        type({Qt::Key_Escape, Qt::Key_Escape});
        QVERIFY(!player.view().inspected());
    }

    void theToolBoxFollowsTheRulesAndFitsASmallWindow() {
        Player player;
        for (const Mode mode : {Mode::Play, Mode::Edit}) {
            player.document().open(cityOf(mode));
            for (const Tool& tool : player.city().rules().tools) {
                if (!player.city().simulation().offers(tool, mode))
                    continue;
                player.pick(keyOf(tool));
                player.waitUntilIdle();
                QCOMPARE(player.find<QLabel>(u"toolPurpose"_s)->text(), tool.purposeText());
                QCOMPARE(player.find<QScrollArea>(u"toolBox"_s)->verticalScrollBar()->maximum(), 0);
            }
        }
        player.document().open(town::newOriginalGame());
        player.waitUntilIdle();
        QVERIFY(player.find(u"tool-road"_s)->isHidden());
        player.use(u"residential"_s, {2, 2}, {4, 2});
        QCOMPARE(player.find<QLabel>(u"toolEffect"_s)->text().isEmpty(), false);
        QCOMPARE(std::ssize(player.city().simulation().queued(player.city())), 3);
        QVERIFY((player.map().shownMap()[{4, 2}].cover == town::coverOf(town::kHome)) &&
                !player.at(4, 2).isBuilding());
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
