#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <functional>

namespace holm::ui {

/// Work off the GUI thread of which only the newest matters: one job runs, and at most one waits.
/// A job must own all that it reads.
template <typename Result>
class LatestJob {
public:
    explicit LatestJob(std::function<void(Result)> deliver) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_,
                         [this, deliver = std::move(deliver)] {
                             isRunning_ = false;
                             if (!isDropped_)
                                 deliver(watcher_.future().takeResult());
                             if (waiting_ && !isRunning_)
                                 start(std::exchange(waiting_, {}));
                         });
    }

    void start(std::function<Result()> job) {
        if (isRunning_) {
            waiting_ = std::move(job);
            return;
        }
        isRunning_ = true;
        isDropped_ = false;
        watcher_.setFuture(QtConcurrent::run(&worker_, std::move(job)));
    }
    /// Nothing that was started so far will be delivered.
    void drop() {
        waiting_ = {};
        isDropped_ = true;
    }
    bool isBusy() const { return isRunning_; }

private:
    /// Not the global pool: Qt paints with that one, and would wait for a long job.
    QThreadPool worker_;
    QFutureWatcher<Result> watcher_;
    std::function<Result()> waiting_;
    bool isRunning_ = false;
    bool isDropped_ = false;
};

} // namespace holm::ui
