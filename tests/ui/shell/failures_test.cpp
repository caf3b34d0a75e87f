// Memory runs out in each kind of job, and in edits.

#include "core/base/text.h"
#include "core/io/city_file.h"
#include "core/model/state_hash.h"
#include "core/rules/town/simulation.h"
#include "core/script/commands.h"
#include "tests/support/scratch.h"
#include "tests/ui/support/answers.h"
#include "tests/ui/support/cities.h"
#include "tests/ui/support/patience.h"
#include "tests/ui/support/window_fixture.h"
#include "ui/charts/comparison.h"
#include "ui/charts/forecaster.h"
#include "ui/files/files.h"
#include "ui/land/land_preview.h"

#include <QTest>
#include <QtWidgets>

#include <atomic>

using namespace holm;
using namespace holm::test;

namespace {

const QString kNoMemory = u"There is not enough memory."_s;

std::atomic<bool> isMemoryShort = false;
thread_local bool isSpared = false;

/// While it lives, the first allocation of each job's thread fails.
struct MemoryShortage {
    MemoryShortage() { isMemoryShort = true; }
    ~MemoryShortage() { isMemoryShort = false; }
};

/// Whether the window comes to say so, with its city as it was.
bool tellsOfShortage(WindowFixture& holm, const std::function<void()>& act) {
    holm.waitUntilIdle();
    // The minimap has a job too, which must not speak for the one that is being tried.
    holm.find(u"minimap"_s)->hide();
    const QString before = stateHash(holm.city());
    const MemoryShortage shortage;
    act();
    return QTest::qWaitFor([&] { return holm.toasts().join(u' ').contains(u"not enough memory"); },
                           kPatience) &&
           stateHash(holm.city()) == before;
}

} // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = isMemoryShort && !std::exchange(isSpared, true) ? nullptr : std::malloc(size);
    return memory ? memory : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        isSpared = true;
        // Qt paints with this pool.
        QThreadPool& pool = *QThreadPool::globalInstance();
        pool.setMaxThreadCount(1);
        pool.setExpiryTimeout(-1);
        QSemaphore started;
        pool.start([&] {
            isSpared = true;
            started.release();
        });
        started.acquire();
    }

    void theClockStopsAndCanGoOn() {
        City alone = firstTown(1);
        WindowFixture holm(alone);
        QVERIFY(tellsOfShortage(holm, [&] { holm.document().setRunning(true); }));
        QVERIFY(!holm.document().isBusy() && !holm.document().isModified());
        holm.play(5);
        alone.advance(5);
        QCOMPARE(stateHash(holm.city()), stateHash(alone));
    }

    void aRewind() {
        WindowFixture holm(firstTown());
        holm.play(60);
        QVERIFY(tellsOfShortage(holm, [&] { holm.trigger(u"rewindYear"_s); }));
        QVERIFY(!holm.document().isLookingBack() && !holm.action(u"backToPresent"_s)->isEnabled());
    }

    void aForecast() {
        WindowFixture holm(firstTown());
        auto& forecaster = *holm.find<ui::charts::Forecaster>(u"forecaster"_s);
        QVERIFY(tellsOfShortage(holm, [&] { forecaster.start({}); }));
        QVERIFY(!forecaster.isRunning() && !forecaster.hasResult());
    }

    void aComparison() {
        const Scratch scratch;
        WindowFixture holm;
        io::saveCity(holm.city(), scratch / "other.holm");
        auto& comparison = *holm.find<ui::charts::Comparison>(u"comparison"_s);
        QVERIFY(tellsOfShortage(holm, [&] { comparison.addFile(scratch / "other.holm"); }));
        QVERIFY(comparison.rivals().empty());
    }

    void viewsOfTheCity() {
        for (const QString& dock : {u"minimap"_s, u"troubles"_s}) {
            WindowFixture holm(firstTown(5));
            QVERIFY(tellsOfShortage(holm, [&] {
                holm.showDock(dock);
                holm.document().open(holm.city());
            }));
        }
    }

    void theTownSolver() {
        for (const QString& action : {u"townPlayOn"_s, u"townWatchMouse"_s}) {
            WindowFixture holm(town::newOriginalGame());
            QVERIFY(tellsOfShortage(holm, [&] { holm.trigger(action); }));
        }
    }

    void growingLand() {
        const MemoryShortage shortage;
        ui::LandPreview preview;
        preview.grow({});
        QTRY_VERIFY_WITH_TIMEOUT(preview.land(), kPatience);
        QCOMPARE(preview.accessibleDescription(), kNoMemory);
    }

    void savingAndOpening() {
        const Scratch scratch;
        WindowFixture holm;
        io::saveCity(holm.city(), scratch / "city.holm");
        QVERIFY(ui::openCityFile(holm.window(), scratch / "city.holm"));
        holm.document().run(commands::setName(u"Unsaved"_s));
        Answers answers;
        answers.click("fileFailure", "ok").click("saveFailure", "cancel");
        const MemoryShortage shortage;
        QVERIFY(!ui::openCityFile(holm.window(), scratch / "city.holm"));
        QCOMPARE(std::exchange(answers.text, {}), kNoMemory);
        holm.trigger(u"save"_s);
        QTRY_VERIFY_WITH_TIMEOUT(answers.areGiven(), kPatience);
        VERIFY_CONTAINS(answers.text, kNoMemory);
        QTRY_VERIFY_WITH_TIMEOUT(holm.toasts().contains(u"Autosave failed. "_s + kNoMemory), kPatience);
        QVERIFY(holm.document().isModified() && holm.city().name == u"Unsaved");
    }

    void anEditIsRefused() {
        WindowFixture holm;
        const Command rename = commands::setName(u"Never"_s);
        QVERIFY(tellsOfShortage(holm, [&] {
            const QString name = u"Rename"_s;
            isSpared = false;
            QVERIFY(!holm.document().edit(name, rename));
        }));
        QVERIFY(!holm.document().undoStack().canUndo() && !holm.document().isModified());
    }
};

QTEST_MAIN(FailuresTest)
#include "failures_test.moc"
