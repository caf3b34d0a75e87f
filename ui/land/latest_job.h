#pragma once

#include "core/terrain/generator.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>

namespace holm::ui {

/// Work off the GUI thread of which only the latest request matters, as behind a slider.
/// Requests that were overtaken while they waited are dropped. The work must own all that it uses.
template <typename Result>
class LatestJob {
public:
    /// Gives nothing if it was cancelled.
    using Work = std::function<std::optional<Result>(const terrain::IsCancelled&)>;

    /// `deliver` may be given the result of an overtaken request; isBusy() is then true.
    explicit LatestJob(std::function<void(const Result&)> deliver) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this, deliver = std::move(deliver)] {
            const std::optional<Result> result = watcher_.future().takeResult();
            const bool isWanted = !*isOvertaken_ || next_;
            isRunning_ = false;
            startNext();
            if (result && isWanted)
                deliver(*result);
        });
    }
    ~LatestJob() { cancel(); }

    void request(Work work) {
        cancel();
        next_ = std::move(work);
        startNext();
    }
    void cancel() {
        next_ = {};
        *isOvertaken_ = true;
    }
    bool isBusy() const { return next_ || (isRunning_ && !*isOvertaken_); }

private:
    /// Quick work may finish though overtaken, or a steady drag would never show anything.
    static constexpr int kGraceMilliseconds = 40;

    void startNext() {
        if (isRunning_ || !next_)
            return;
        isRunning_ = true;
        isOvertaken_ = std::make_shared<std::atomic<bool>>(false);
        watcher_.setFuture(QtConcurrent::run([work = std::exchange(next_, {}), isOvertaken = isOvertaken_] {
            const QDeadlineTimer grace(kGraceMilliseconds);
            return work([&] { return *isOvertaken && grace.hasExpired(); });
        }));
    }

    QFutureWatcher<std::optional<Result>> watcher_;
    Work next_;
    std::shared_ptr<std::atomic<bool>> isOvertaken_ = std::make_shared<std::atomic<bool>>(false);
    bool isRunning_ = false;
};

} // namespace holm::ui
