#include "core/base/text.h"
#include "core/edit/construction.h"
#include "core/model/state_hash.h"
#include "core/rules/classic/disasters.h"
#include "core/rules/classic/simulation.h"
#include "core/rules/town/keys.h"
#include "core/rules/town/simulation.h"
#include "tests/support/rows.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/look_back.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/document/session.h"

#include <QSignalSpy>
#include <QTest>

using namespace holm;
using namespace holm::test;
using ui::Session;
using ui::Speed;

namespace {

bool play(Session& session, Tick ticks) {
    session.step(ticks);
    return QTest::qWaitFor([&] { return !session.isBusy(); }, kPatience);
}

bool use(Session& session, Tool tool, CellPos pos) {
    Draft draft(session.city());
    useTool(draft, tool, pos, pos);
    return session.edit(nameOf(tool), draft.changes());
}

bool layRoad(Session& session, CellPos pos) {
    return use(session, Tool::Road, pos);
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolateSettings(); }

    void theFutureIsTheSameAtAnySpeedAndWithEditsWhileRunning() {
        City alone = firstTown();
        Session session(alone);
        session.setPausesOn({});
        connect(&session, &Session::commandRan, this, [&](const Command& command) {
            alone.advance(session.city().tick - alone.tick);
            command.run(alone);
        });
        int x = 2;
        for (const Speed speed : {Speed::Fast, Speed::Faster, Speed::Fastest, Speed::Faster}) {
            session.setSpeed(speed);
            session.setRunning(true);
            const Tick until = session.city().tick + 2;
            QVERIFY(QTest::qWaitFor([&] { return session.city().tick >= until; }, kPatience));
            QVERIFY(session.run(commands::setFunds(9000)) && layRoad(session, {++x, 2}));
            QVERIFY(session.isRunning());
        }
        QVERIFY(play(session, 7));
        alone.advance(session.city().tick - alone.tick);
        QCOMPARE(stateHash(session.city()), stateHash(alone));
    }

    void anEditCanBeUndoneFor48Ticks() {
        Session session(firstTown());
        const QSignalSpy refusals(&session, &Session::refused);
        QVERIFY(layRoad(session, {2, 2}) && play(session, 1) && layRoad(session, {4, 2}) &&
                play(session, 48));
        session.undo();
        QCOMPARE((session.city().map[{4, 2}].cover), Cover::None);
        session.undo();
        QCOMPARE((session.city().map[{2, 2}].cover), Cover::Network);
        QCOMPARE(refusals.size(), 1);
    }

    void undoRestoresTheCityExactly() {
        City city = firstTown(20);
        disasterCommand(classic::Disaster::Tornado).run(city);
        Session session(city);
        QStringList hashes;
        for (const Command& command :
             {commands::setParameter("tax", 9), commands::setMode(Mode::Edit), commands::setYear(1990),
              commands::replaceMap(Map({140, 90})), commands::setMode(Mode::Play)}) {
            hashes += stateHash(session.city());
            QVERIFY(session.edit(u"Step"_s, command));
        }
        const QString edited = stateHash(session.city());
        QVERIFY(play(session, 10));
        while (!hashes.isEmpty()) {
            session.undo();
            QCOMPARE(stateHash(session.city()), hashes.takeLast());
        }
        while (session.undoStack().canRedo())
            session.redo();
        QCOMPARE(stateHash(session.city()), edited);
    }

    void undoDodgesNoEvent() {
        Session session(firstTown());
        QVERIFY(use(session, Tool::Nuclear, {5, 5}));
        City city = session.city();
        city.scenario.emplace().events = {{2, &rowOf(classic::Disaster::Meltdown)}};
        session.open(city);
        QVERIFY(use(session, Tool::Bulldoze, {5, 5}) && play(session, 4));
        session.undo();
        QVERIFY(play(session, 4));
        city.advance(4);
        QVERIFY(city.history.markers().back().kind == Marker::Kind::Disaster);
        QCOMPARE(stateHash(session.city()), stateHash(city));
    }

    void undoDodgesNoBill() {
        Session session(firstTown(5));
        Session never(session.city());
        QVERIFY(use(session, Tool::Police, {5, 5}) && play(session, 47));
        // The year of cover goes back with the station, and redo only builds it anew.
        session.undo();
        QCOMPARE(session.city().tick, never.city().tick);
        QVERIFY(play(session, 48) && play(never, 48) && use(never, Tool::Police, {5, 5}));
        session.redo();
        QCOMPARE(stateHash(session.city()), stateHash(never.city()));

        session.undo();
        QVERIFY(play(session, 49) && !session.undoStack().canRedo());
    }

    void undoIsNotedInATownGameAtOnce() {
        Session session(town::newOriginalGame());
        QVERIFY(use(session, Tool::Plant, {2, 2}) && play(session, 3));
        QVERIFY(session.run(town::commands::noteAid(town::Aid::Hint)));
        session.undo();
        const town::State& state = town::simulationOf(session.city()).state;
        QVERIFY(state.aid == town::Aid::Undo && state.orders.empty() && session.undoStack().canRedo());
        QCOMPARE(session.city().funds, 20);
    }

    void oldStepsAreReleased() {
        Session session(firstTown());
        const std::weak_ptr<const City> before = session.snapshot();
        QVERIFY(layRoad(session, {2, 2}) && play(session, 48) && !before.expired());
        QVERIFY(play(session, 1) && before.expired());
        QCOMPARE(session.undoStack().bytes(), 0U);
    }

    void undoKeepsWithinItsMemory() {
        constexpr std::size_t kLimit = 4 << 20;
        ui::UndoStack stack(kLimit);
        std::vector<std::weak_ptr<const City>> kept;
        City city = classic::newCity(Map({256, 256}));
        for (int fill = 0; fill < 30; ++fill) {
            auto before = std::make_shared<const City>(city);
            kept.push_back(before);
            const Command command = commands::replaceMap(Map({256, 256}, Ground::Sand));
            command.run(city);
            stack.push({QString::number(fill), command, std::move(before)}, city);
            QVERIFY(stack.bytes() <= kLimit);
        }
        QVERIFY(stack.count() > 2 && stack.count() <= 8 && !stack.whyNoFurther().isEmpty());
        QCOMPARE(stack.nextUndo().name, u"29");
        QCOMPARE(std::ranges::count(kept, false, &std::weak_ptr<const City>::expired), stack.count());
    }

    void thePresentWaitsWhileThePastIsShown() {
        Session session(firstTown());
        QVERIFY(play(session, 20) && layRoad(session, {2, 2}));
        session.markSaved(session.revision());
        const QString present = stateHash(session.city());

        QVERIFY(lookBack(session, 0));
        QCOMPARE(stateHash(*session.present()), present);
        QVERIFY(!session.isModified());
        session.timeMachine().goToPresent();
        QCOMPARE(stateHash(session.city()), present);
        QVERIFY(!session.isModified() && session.undoStack().canUndo());

        // Once the file holds the past, the present is unsaved.
        QVERIFY(lookBack(session, 0));
        session.markSaved(session.revision());
        session.timeMachine().goToPresent();
        QVERIFY(session.isModified());
        session.markSaved(session.revision());
        QVERIFY(!session.isModified());

        QVERIFY(lookBack(session, 0));
        QVERIFY(play(session, 1));
        QVERIFY(!session.isLookingBack() && session.isModified() && !session.undoStack().canUndo());
        QCOMPARE(stateHash(*session.timeline().branches().at(0).city()), present);
    }

    void thePresentLineListsItsCommandsWithTheirAges() {
        Session session(firstTown());
        QVERIFY(play(session, 3) && layRoad(session, {2, 2}) && layRoad(session, {4, 2}));
        QVERIFY(play(session, 100) && session.run(commands::setYear(1950)));
        QVERIFY(play(session, 20) && layRoad(session, {6, 2}));
        // The last road stays behind in the old future, and undo leaves no trace.
        QVERIFY(lookBack(session, 27) && layRoad(session, {8, 2}) && layRoad(session, {10, 2}));
        session.undo();
        QVERIFY(play(session, 5));

        const Replay line = session.timeline().presentLine();
        QList<Tick> ages;
        for (const LoggedCommand& logged : line.commands)
            ages += logged.age;
        QCOMPARE(ages, (QList<Tick>{3, 3, 103, 108}));
        QCOMPARE(stateHash(*line.play()), stateHash(session.city()));
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
