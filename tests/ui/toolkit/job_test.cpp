#include "core/base/error.h"
#include "core/base/text.h"
#include "tests/ui/support/patience.h"
#include "ui/toolkit/job.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace holm;
using namespace holm::test;

namespace {

struct Worker {
    QList<int> results;
    QStringList failures;
    ui::Job<int> job{[this](int result) { results += result; },
                     [this](const QString& message) { failures += message; }};

    bool comesToRest() const {
        return QTest::qWaitFor([this] { return !job.isBusy(); }, kPatience);
    }
};

int workUntilCancelled(const ProgressMonitor& monitor) {
    monitor.report(0.5);
    while (!monitor.isCancelled())
        QThread::msleep(1);
    return -1;
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void whateverIsThrownIsDeliveredAsAMessage() {
        Worker worker;
        const auto failureWith = [&](const auto& exception) {
            worker.job.start([exception]() -> int { throw exception; });
            return worker.comesToRest() ? std::exchange(worker.failures, {}).join(u'|') : QString();
        };
        QCOMPARE(failureWith(Error(u"As it was said."_s)), u"As it was said.");
        QCOMPARE(failureWith(std::bad_alloc()), u"There is not enough memory.");
        QCOMPARE(failureWith(std::length_error("too long")), u"Something went wrong: too long");
        QCOMPARE(failureWith(42), u"Something went wrong.");
        QVERIFY(worker.results.isEmpty());
    }

    void onlyTheNewestWorkWaits() {
        QSemaphore gate;
        Worker worker;
        worker.job.start([&] {
            gate.acquire();
            return 1;
        });
        worker.job.start([] { return 2; });
        worker.job.start([] { return 3; });
        gate.release();
        QVERIFY(worker.comesToRest());
        QCOMPARE(worker.results, (QList{1, 3}));
    }

    void workThatWasStoppedIsNotDelivered() {
        Worker worker;
        const QSignalSpy progress(&worker.job, &ui::JobBase::progressed);
        worker.job.start(workUntilCancelled);
        QTRY_COMPARE_WITH_TIMEOUT(progress.size(), 1, kPatience);
        QCOMPARE(worker.job.percent(), 50);
        worker.job.start([] { return 1; });
        QVERIFY(worker.comesToRest());

        worker.job.start(workUntilCancelled);
        worker.job.cancel();
        QVERIFY(!worker.job.isBusy());
        worker.job.wait();
        QCOMPARE(worker.results, QList{1});
        QVERIFY(worker.failures.isEmpty());
    }

    void noJobQueuesBehindOthers() {
        std::vector<Worker> busy(QThread::idealThreadCount() + 1);
        for (Worker& worker : busy)
            worker.job.start(workUntilCancelled);
        Worker quick;
        quick.job.start([] { return 1; });
        QVERIFY(quick.comesToRest());
        QCOMPARE(quick.results, QList{1});
    }

    void aJobOutlastsItsWork() {
        bool hasEnded = false;
        Worker().job.start([&](const ProgressMonitor& monitor) {
            workUntilCancelled(monitor);
            hasEnded = true;
            return 0;
        });
        QVERIFY(hasEnded);
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
