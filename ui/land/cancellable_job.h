#pragma once

#include "core/base/cancel.h"
#include "ui/toolkit/latest_job.h"

#include <QDeadlineTimer>

#include <atomic>

namespace holm::ui {

/// A LatestJob whose work is asked to stop once another request has overtaken it.
template <typename Result>
class CancellableJob {
public:
    /// Gives nothing if it stopped.
    using Work = std::function<std::optional<Result>(const IsCancelled&)>;

    /// `deliver` may be given the result of an overtaken request; isBusy() is then true.
    explicit CancellableJob(std::function<void(const Result&)> deliver)
        : job_([this, deliver = std::move(deliver)](const Outcome& outcome) {
              if (outcome.isOvertaken == isOvertaken_)
                  isOvertaken_.reset();
              if (outcome.result)
                  deliver(*outcome.result);
          }) {}
    ~CancellableJob() { cancel(); }

    void request(Work work) {
        overtake(std::make_shared<std::atomic<bool>>(false));
        job_.start([work = std::move(work), isOvertaken = isOvertaken_] {
            const QDeadlineTimer grace(kGraceMilliseconds);
            return Outcome{work([&] { return *isOvertaken && grace.hasExpired(); }), isOvertaken};
        });
    }
    void cancel() {
        overtake(nullptr);
        job_.drop();
    }
    bool isBusy() const { return isOvertaken_ != nullptr; }

private:
    /// Quick work may finish though overtaken, or a steady drag would never show anything.
    static constexpr int kGraceMilliseconds = 40;

    using Flag = std::shared_ptr<std::atomic<bool>>;
    struct Outcome {
        std::optional<Result> result;
        Flag isOvertaken;
    };

    void overtake(Flag next) {
        if (const Flag last = std::exchange(isOvertaken_, std::move(next)))
            *last = true;
    }

    /// Of the request that is still awaited, if any.
    Flag isOvertaken_;
    LatestJob<Outcome> job_;
};

} // namespace holm::ui
