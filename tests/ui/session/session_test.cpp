#include "core/base/text.h"
#include "core/city/state_hash.h"
#include "core/edit/construction.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/patience.h"
#include "ui/session/session.h"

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

bool layRoad(Session& session, CellPos pos) {
    Draft draft(session.city());
    useTool(draft, Tool::Road, pos, pos);
    return session.edit(u"Road"_s, draft.changes());
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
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

    void thePresentWaitsWhileThePastIsShown() {
        const City past = firstTown();
        Session session(past);
        QVERIFY(play(session, 20) && layRoad(session, {2, 2}));
        session.markSaved(session.revision());
        const QString present = stateHash(session.city());

        session.lookBack(past);
        QCOMPARE(stateHash(*session.present()), present);
        QVERIFY(!session.isModified());
        session.comeBack();
        QCOMPARE(stateHash(session.city()), present);
        QVERIFY(!session.isModified() && session.undoStack().canUndo());

        // Once the file holds the past, the present is unsaved.
        session.lookBack(past);
        session.markSaved(session.revision());
        session.comeBack();
        QVERIFY(session.isModified());
        session.markSaved(session.revision());
        QVERIFY(!session.isModified());

        session.lookBack(past);
        QVERIFY(play(session, 1));
        QVERIFY(!session.isLookingBack() && session.isModified() && !session.undoStack().canUndo());
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
