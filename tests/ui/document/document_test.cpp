#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/edit/stroke.h"
#include "core/model/parameters.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"
#include "tests/support/rows.h"
#include "tests/support/tools.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/look_back.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/document/document.h"

#include <QSignalSpy>
#include <QTest>

using namespace holm;
using namespace holm::test;
using ui::Document;
using ui::Speed;

namespace {

bool play(Document& document, Tick ticks) {
    document.step(ticks);
    return QTest::qWaitFor([&] { return !document.isBusy(); }, kPatience);
}

bool use(Document& document, const QString& tool, CellPos pos) {
    return document.build(toolOf(qPrintable(tool)).name.text(), Command("drag") << tool << pos);
}

bool layRoad(Document& document, CellPos pos) {
    return use(document, u"road"_s, pos);
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolateSettings(); }

    void theFutureIsTheSameAtAnySpeedAndWithEditsWhileRunning() {
        City alone = firstTown();
        Document document(alone);
        document.setPausesOn({});
        connect(&document, &Document::commandRan, this, [&](const Command& command) {
            alone.advance(document.city().tick - alone.tick);
            perform(alone, command);
        });
        int x = 2;
        for (const Speed speed : {Speed::Fast, Speed::Faster, Speed::Fastest, Speed::Faster}) {
            document.setSpeed(speed);
            document.setRunning(true);
            const Tick until = document.city().tick + 2;
            QVERIFY(QTest::qWaitFor([&] { return document.city().tick >= until; }, kPatience));
            QVERIFY(document.run(Command("funds") << 9000) && layRoad(document, {++x, 2}));
            QVERIFY(document.isRunning());
        }
        QVERIFY(play(document, 7));
        alone.advance(document.city().tick - alone.tick);
        QCOMPARE(stateHash(document.city()), stateHash(alone));
    }

    void anEditCanBeUndoneFor48Ticks() {
        Document document(firstTown());
        const QSignalSpy refusals(&document, &Document::refused);
        QVERIFY(layRoad(document, {2, 2}) && play(document, 1) && layRoad(document, {4, 2}) &&
                play(document, 48));
        document.undo();
        QCOMPARE((document.city().map[{4, 2}].cover), Cover::None);
        document.undo();
        QCOMPARE((document.city().map[{2, 2}].cover), Cover::Network);
        QCOMPARE(refusals.size(), 1);
    }

    void undoRestoresTheCityExactly() {
        City city = firstTown(20);
        perform(city, disasterCommand(classic::Disaster::Tornado));
        Document document(city);
        QStringList hashes;
        for (const Command& command : {commands::setParameter(parameterOf(classic::ruleSet(), "tax"), 9),
                                       commands::setMode(Mode::Edit), Command("year") << 1990,
                                       commands::replaceMap(Map({140, 90})), commands::setMode(Mode::Play)}) {
            hashes += stateHash(document.city());
            QVERIFY(document.edit(u"Step"_s, command));
        }
        const QString edited = stateHash(document.city());
        QVERIFY(play(document, 10));
        while (!hashes.isEmpty()) {
            document.undo();
            QCOMPARE(stateHash(document.city()), hashes.takeLast());
        }
        while (document.undoStack().canRedo())
            document.redo();
        QCOMPARE(stateHash(document.city()), edited);
    }

    void undoDodgesNoEvent() {
        Document document(firstTown());
        QVERIFY(use(document, u"nuclear"_s, {5, 5}));
        City city = document.city();
        city.scenario.emplace().events = {{2, &rowOf(classic::Disaster::Meltdown)}};
        document.open(city);
        QVERIFY(use(document, u"bulldoze"_s, {5, 5}) && play(document, 4));
        document.undo();
        QVERIFY(play(document, 4));
        city.advance(4);
        QVERIFY(city.history.markers().back().kind == Marker::Kind::Disaster);
        QCOMPARE(stateHash(document.city()), stateHash(city));
    }

    void undoDodgesNoBill() {
        Document document(firstTown(5));
        Document never(document.city());
        QVERIFY(use(document, u"police"_s, {5, 5}) && play(document, 47));
        // The year of cover goes back with the station, and redo only builds it anew.
        document.undo();
        QCOMPARE(document.city().tick, never.city().tick);
        QVERIFY(play(document, 48) && play(never, 48) && use(never, u"police"_s, {5, 5}));
        document.redo();
        QCOMPARE(stateHash(document.city()), stateHash(never.city()));

        document.undo();
        QVERIFY(play(document, 49) && !document.undoStack().canRedo());
    }

    void undoIsNotedInATownGameAtOnce() {
        Document document(town::newOriginalGame());
        QVERIFY(use(document, u"plant"_s, {2, 2}) && play(document, 3));
        QVERIFY(document.run(town::aidCommand(town::Aid::Hint)));
        document.undo();
        const town::State& state = town::simulationOf(document.city()).state;
        QVERIFY(state.aid == town::Aid::Undo && state.orders.empty() && document.undoStack().canRedo());
        QCOMPARE(document.city().funds, 20);
    }

    void oldStepsAreReleased() {
        Document document(firstTown());
        const std::weak_ptr<const City> before = document.snapshot();
        QVERIFY(layRoad(document, {2, 2}) && play(document, 48) && !before.expired());
        QVERIFY(play(document, 1) && before.expired());
        QCOMPARE(document.undoStack().bytes(), 0U);
    }

    void undoKeepsWithinItsMemory() {
        constexpr std::size_t kLimit = 4 << 20;
        ui::UndoStack stack(kLimit);
        std::vector<std::weak_ptr<const City>> kept;
        City city = classic::newCity(Map({256, 256}));
        city.mode = Mode::Edit;
        for (int fill = 0; fill < 30; ++fill) {
            auto before = std::make_shared<const City>(city);
            kept.push_back(before);
            const Command command = commands::replaceMap(Map({256, 256}, Ground::Sand));
            perform(city, command);
            stack.push({QString::number(fill), command, std::move(before)}, city);
            QVERIFY(stack.bytes() <= kLimit);
        }
        // Each step keeps a whole map.
        constexpr int kMostSteps = kLimit / (sizeof(Cell) * 256 * 256);
        QVERIFY(stack.count() > 2 && stack.count() < kMostSteps && !stack.whyNoFurther().isEmpty());
        QCOMPARE(stack.nextUndo().name, u"29");
        QCOMPARE(std::ranges::count(kept, false, &std::weak_ptr<const City>::expired), stack.count());
    }

    void thePresentWaitsWhileThePastIsShown() {
        Document document(firstTown());
        QVERIFY(play(document, 20) && layRoad(document, {2, 2}));
        document.markSaved(document.revision());
        const QString present = stateHash(document.city());

        QVERIFY(lookBack(document, 0));
        QCOMPARE(stateHash(*document.present()), present);
        QVERIFY(!document.isModified());
        document.timeMachine().goToPresent();
        QCOMPARE(stateHash(document.city()), present);
        QVERIFY(!document.isModified() && document.undoStack().canUndo());

        // Once the file holds the past, the present is unsaved.
        QVERIFY(lookBack(document, 0));
        document.markSaved(document.revision());
        document.timeMachine().goToPresent();
        QVERIFY(document.isModified());
        document.markSaved(document.revision());
        QVERIFY(!document.isModified());

        QVERIFY(lookBack(document, 0));
        QVERIFY(play(document, 1));
        QVERIFY(!document.isLookingBack() && document.isModified() && !document.undoStack().canUndo());
        QCOMPARE(stateHash(*document.timeline().branches().at(0).city()), present);
    }

    void thePresentLineListsItsCommandsWithTheirAges() {
        Document document(firstTown());
        QVERIFY(play(document, 3) && layRoad(document, {2, 2}) && layRoad(document, {4, 2}));
        QVERIFY(play(document, 100) && document.run(Command("year") << 1950));
        QVERIFY(play(document, 20) && layRoad(document, {6, 2}));
        // The last road stays behind in the old future, and undo leaves no trace.
        QVERIFY(lookBack(document, 27) && layRoad(document, {8, 2}) && layRoad(document, {10, 2}));
        document.undo();
        QVERIFY(play(document, 5));

        const Replay line = document.timeline().presentLine();
        QList<Tick> ages;
        for (const LoggedCommand& logged : line.commands)
            ages += logged.age;
        QCOMPARE(ages, (QList<Tick>{3, 3, 103, 108}));
        QCOMPARE(stateHash(*line.play()), stateHash(document.city()));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
