#pragma once

#include "core/base/progress_monitor.h"

#include <QObject>

#include <exception>
#include <memory>
#include <type_traits>

namespace holm::ui {

/// A sentence for the player about any exception.
QString failureText(const std::exception_ptr& exception);

/// The part of Job that does not depend on its result.
class JobBase : public QObject {
    Q_OBJECT

public:
    using FailureHandler = std::function<void(const QString& message)>;

    /// What becomes of cancelled work that has not returned yet.
    enum class Cancelled : std::uint8_t {
        /// The next work waits for it, and so does the job's destructor.
        IsAwaited,
        /// Nothing waits for it, not even the end of the program. For reading files, which may block for
        /// ever.
        IsAbandoned,
    };

    ~JobBase() override;

    /// Asks the work to stop. Nothing that was started so far will be delivered, not even a failure.
    void cancel();
    /// Blocks until all that was started has been delivered.
    void wait();
    /// Whether a result is still to come. While one is delivered, whether a newer one is.
    bool isBusy() const;
    /// Whether any work has yet to return, even cancelled work.
    bool isRunning() const { return running_ != nullptr; }
    /// What the running work last reported.
    int percent() const;

    /// Whether abandoned work is still running, so that static objects must not be destroyed.
    static bool isAnyAbandoned();

signals:
    void progressed(int percent);
    /// Just before the result or the failure of the newest work is delivered.
    void finished();

protected:
    /// Runs on the worker thread, and returns the function that delivers its result.
    using Task = std::function<std::function<void()>(const ProgressMonitor&)>;

    JobBase(FailureHandler failed, Cancelled cancelled);
    void enqueue(Task task);

private:
    struct Run;

    void launch(Task task);
    void finish();

    FailureHandler failed_;
    Cancelled cancelled_;
    std::shared_ptr<Run> running_;
    Task waiting_;
};

template <typename Result>
struct ResultHandlerOf {
    using Type = std::function<void(Result)>;
};
template <>
struct ResultHandlerOf<void> {
    using Type = std::function<void()>;
};

/// Work off the GUI thread. Its result, or the message of whatever it throws, is delivered on the GUI thread.
///
/// Each job has a thread of its own while it works, so no job ever queues behind another. Within one job,
/// one piece of work runs at a time and only the newest waits.
template <typename Result = void>
class Job : public JobBase {
public:
    using ResultHandler = typename ResultHandlerOf<Result>::Type;

    Job(ResultHandler done, FailureHandler failed, Cancelled cancelled = Cancelled::IsAwaited)
        : JobBase(std::move(failed), cancelled), done_(std::move(done)) {}

    /// `work` takes a ProgressMonitor or nothing, and must own all that it reads.
    ///
    /// Work that is running is asked to stop, but only once it has had a tenth of a second, so that a steady
    /// drag still shows results. It is delivered unless its monitor told it to stop.
    template <typename Work>
    void start(Work work) {
        enqueue([this, work = std::move(work)](const ProgressMonitor& monitor) -> std::function<void()> {
            const auto run = [&] {
                if constexpr (std::is_invocable_v<const Work&, const ProgressMonitor&>)
                    return work(monitor);
                else
                    return work();
            };
            if constexpr (std::is_void_v<Result>) {
                run();
                return [this] { done_(); };
            } else {
                return [this, result = Result(run())]() mutable { done_(std::move(result)); };
            }
        });
    }

private:
    ResultHandler done_;
};

} // namespace holm::ui
