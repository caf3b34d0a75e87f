#include "ui/toolkit/job.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDeadlineTimer>

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

namespace holm::ui {
namespace {

/// How long work may run before newer work makes it stop.
constexpr int kGraceMilliseconds = 100;

std::atomic<int> abandonedRuns = 0;

} // namespace

QString failureText(const std::exception_ptr& exception) {
    try {
        std::rethrow_exception(exception);
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Tr::tr("There is not enough memory.");
    } catch (const std::exception& failure) {
        return Tr::tr("Something went wrong: %1").arg(QString::fromLocal8Bit(failure.what()));
    } catch (...) {
        return Tr::tr("Something went wrong.");
    }
}

/// One piece of work, shared by the job and its thread.
struct JobBase::Run : std::enable_shared_from_this<Run> {
    explicit Run(JobBase* owner) : job(owner) {}
    ~Run() {
        if (!job)
            --abandonedRuns;
    }

    void work(const Task& task) {
        try {
            deliver = task({[this] { return shouldStop(); }, [this](double share) { report(share); }});
        } catch (...) {
            failure = std::current_exception();
        }
    }

    bool shouldStop() {
        if (isOvertaken && grace.hasExpired())
            isCancelled = true;
        return isCancelled;
    }

    void report(double share) {
        if (const int now = static_cast<int>(100 * share); percent.exchange(now) != now)
            post([](JobBase& owner) {
                if (!owner.running_->isCancelled)
                    emit owner.progressed(owner.percent());
            });
    }

    /// Calls `function` on the GUI thread, if this is still the job's run by then.
    void post(void (*function)(JobBase&)) {
        const std::scoped_lock lock(mutex);
        if (!job)
            return;
        const auto call = [owner = job, run = weak_from_this(), function] {
            if (owner->running_ && owner->running_ == run.lock())
                function(*owner);
        };
        QMetaObject::invokeMethod(job, call, Qt::QueuedConnection);
    }

    void join() {
        if (thread.joinable())
            thread.join();
    }

    void abandon() {
        const std::scoped_lock lock(mutex);
        job = nullptr;
        ++abandonedRuns;
        if (thread.joinable())
            thread.detach();
    }

    std::mutex mutex;
    /// Null once the run is abandoned. Guarded by the mutex.
    JobBase* job;
    std::thread thread;
    const QDeadlineTimer grace{kGraceMilliseconds};
    std::atomic<bool> isOvertaken = false;
    std::atomic<bool> isCancelled = false;
    std::atomic<int> percent = 0;
    /// The job reads these two only after join().
    std::function<void()> deliver;
    std::exception_ptr failure;
};

JobBase::JobBase(FailureHandler failed, Cancelled cancelled)
    : failed_(std::move(failed)), cancelled_(cancelled) {}

JobBase::~JobBase() {
    cancel();
    if (running_)
        running_->join();
}

void JobBase::enqueue(Task task) {
    if (!running_)
        return launch(std::move(task));
    running_->isOvertaken = true;
    waiting_ = std::move(task);
}

void JobBase::launch(Task task) {
    running_ = std::make_shared<Run>(this);
    const auto finish = [](JobBase& job) { job.finish(); };
    try {
        running_->thread = std::thread([run = running_, task = std::move(task), finish]() mutable {
            // The task may hold a large city, which is better released here than on the GUI thread.
            run->work(std::exchange(task, {}));
            run->post(finish);
        });
    } catch (const std::exception&) {
        running_->failure = std::current_exception();
        running_->post(finish);
    }
}

void JobBase::finish() {
    const std::shared_ptr<Run> run = std::exchange(running_, {});
    run->join();
    if (waiting_)
        launch(std::exchange(waiting_, {}));
    if (run->isCancelled)
        return;
    if (!running_)
        emit finished();
    if (run->failure)
        failed_(failureText(run->failure));
    else
        run->deliver();
}

void JobBase::cancel() {
    waiting_ = {};
    if (!running_)
        return;
    running_->isCancelled = true;
    if (cancelled_ == Cancelled::IsAbandoned)
        std::exchange(running_, {})->abandon();
}

void JobBase::wait() {
    while (running_)
        finish();
}

bool JobBase::isBusy() const {
    return waiting_ || (running_ && !running_->isCancelled);
}

int JobBase::percent() const {
    return running_ && !running_->isCancelled ? running_->percent.load() : 0;
}

bool JobBase::isAnyAbandoned() {
    return abandonedRuns > 0;
}

} // namespace holm::ui
