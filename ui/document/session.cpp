#include "ui/document/session.h"

#include "core/base/text.h"

#include <QDeadlineTimer>

namespace holm::ui {
namespace {

/// How long the worker plays before the window is shown the result.
constexpr int kSliceMilliseconds = 25;
constexpr int kFrameMilliseconds = 16;
/// Up to this many cells, settling takes less time than a frame and is done at once.
constexpr int kSmallMapArea = 256 * 256;
constexpr std::array kSpeedFactors{0.25, 1.0, 4.0, 24.0};

} // namespace

Session::Session(City city, QObject* parent)
    : QObject(parent),
      slice_(std::bind_front(&Session::finishSlice, this), std::bind_front(&Session::failSlice, this)) {
    city.settle();
    city_ = std::make_shared<const City>(std::move(city));
    alarm_.setSingleShot(true);
    alarm_.setTimerType(Qt::PreciseTimer);
    connect(&alarm_, &QTimer::timeout, this, &Session::schedule);
}

void Session::open(City city) {
    replace(std::move(city));
    waiting_.reset();
    undoStack_.clear();
    markSaved(++revision_);
    emit opened();
    announce(false);
}

void Session::travel(City city) {
    replace(std::move(city));
    stayInThePast();
    undoStack_.clear();
    emit travelled();
    announce(true);
}

void Session::lookBack(City city) {
    if (!waiting_)
        waiting_ = {city_, revision_};
    replace(std::move(city));
    emit travelled();
    announce(true);
}

void Session::comeBack() {
    if (!waiting_)
        return;
    replace(*present());
    // The past may have been saved meanwhile, under a higher revision.
    const bool isSaved = !isModified();
    waiting_.reset();
    ++revision_;
    if (isSaved)
        savedRevision_ = revision_;
    emit travelled();
    announce(false);
}

void Session::stayInThePast() {
    if (!std::exchange(waiting_, {}))
        return;
    undoStack_.clear();
    emit modifiedChanged();
}

void Session::replace(City city) {
    emit interrupted();
    setRunning(false);
    ticksOwed_ = 0;
    slice_.cancel();
    if (city.map.size().area() <= kSmallMapArea)
        city.settle();
    city_ = std::make_shared<const City>(std::move(city));
}

bool Session::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (...) {
        emit refused(failureText(std::current_exception()));
        return false;
    }
}

JobBase::FailureHandler Session::failureHandler() {
    return [this](const QString& message) { emit refused(message); };
}

bool Session::carryOut(const Command& command, const std::function<void(Snapshot)>& noteStep) {
    std::shared_ptr<City> changed;
    const auto change = [&] {
        changed = std::make_shared<City>(*city_);
        command.run(*changed);
        if (changed->map.size().area() <= kSmallMapArea)
            changed->settle();
    };
    if (!attempt(std::cref(change)))
        return false;
    slice_.cancel();
    stayInThePast();
    noteStep(std::exchange(city_, changed));
    ++now_.commands;
    emit commandRan(command);
    announce(true);
    return true;
}

bool Session::run(const Command& command) {
    return carryOut(command, [this](const Snapshot&) { undoStack_.clearRedo(); });
}

bool Session::edit(const QString& name, const Command& command) {
    const auto noteStep = [&](Snapshot before) {
        undoStack_.clearRedo();
        undoStack_.push({name, command, std::move(before), now_}, *city_);
    };
    // By reference, so that nothing is allocated before a want of memory can be refused.
    return carryOut(command, std::cref(noteStep));
}

bool Session::edit(const QString& name, ChangeSet changes) {
    return (changes.cells.empty() && !changes.isRefused()) || edit(name, commands::apply(std::move(changes)));
}

bool Session::amend(const QString& name, const Command& command) {
    if (waiting_ || undoStack_.canRedo() || !undoStack_.canUndo() || undoStack_.nextUndo().name != name)
        return edit(name, command);
    return carryOut(command, [&](const Snapshot&) { undoStack_.amend(command); });
}

bool Session::mayUndoOrRedo() {
    emit interrupted();
    if (waiting_)
        emit refused(Tr::tr("Go back to the present first."));
    return !waiting_;
}

void Session::undo() {
    if (!mayUndoOrRedo())
        return;
    if (!undoStack_.canUndo()) {
        if (!undoStack_.whyNoFurther().isEmpty())
            emit refused(undoStack_.whyNoFurther());
        return;
    }
    const UndoStack::Step step = undoStack_.takeUndo();
    const Moment reached = std::exchange(now_, step.at);
    slice_.cancel();
    ticksOwed_ = 0;
    city_ = step.before;
    emit undone(reached.ticks - now_.ticks, reached.commands - now_.commands);
    if (City noted = *city_; noted.simulation().noteUndo())
        carryOut(commands::noteUndo(), [](const Snapshot&) {});
    else
        announce(true);
}

void Session::redo() {
    if (!mayUndoOrRedo() || !undoStack_.canRedo())
        return;
    const UndoStack::Step step = undoStack_.nextRedo();
    carryOut(step.command, [&](Snapshot before) {
        undoStack_.popRedo();
        undoStack_.push({step.name, step.command, std::move(before), now_}, *city_);
    });
}

void Session::setRunning(bool running) {
    running = running && city_->canAdvance();
    if (running == isRunning_)
        return;
    isRunning_ = running;
    ticksOwed_ = 0;
    sinceOwed_.start();
    // The city stops where the player saw it.
    slice_.cancel();
    emit clockChanged();
    schedule();
}

void Session::setSpeed(Speed speed) {
    speed_ = speed;
    if (isRunning_)
        ticksOwed_ = std::min(ticksOwed_, 1.0);
    emit clockChanged();
    schedule();
}

void Session::step(Tick ticks) {
    setRunning(false);
    ticksOwed_ += static_cast<double>(ticks);
    schedule();
}

bool Session::isBusy() const {
    return isRunning_ || slice_.isBusy();
}

void Session::markSaved(std::uint64_t revision) {
    savedRevision_ = std::max(savedRevision_, revision);
    emit modifiedChanged();
}

void Session::announce(bool isChange) {
    const bool wasModified = isModified();
    revision_ += isChange ? 1 : 0;
    hasFailed_ = false;
    if (!city_->canAdvance()) {
        setRunning(false);
        ticksOwed_ = 0;
    }
    schedule();
    emit cityChanged();
    if (isModified() != wasModified)
        emit modifiedChanged();
}

double Session::tickRate() const {
    return city_->rules().ticksPerSecond * kSpeedFactors[static_cast<int>(speed_)];
}

void Session::schedule() {
    alarm_.stop();
    if (slice_.isBusy())
        return;
    if (isRunning_ && speed_ == Speed::Fastest) {
        ticksOwed_ = static_cast<double>(kLastTick);
        sinceOwed_.start();
    } else if (isRunning_) {
        // A machine that cannot keep up runs slower; it does not build up a debt.
        const double due = tickRate() * static_cast<double>(sinceOwed_.restart()) / 1000;
        ticksOwed_ = std::min(ticksOwed_ + due, 1 + tickRate() / 4);
    }
    if (ticksOwed_ >= 1 || (!city_->simulation().isSettled() && !hasFailed_))
        startSlice();
    else if (isRunning_)
        alarm_.start(
            std::max(kFrameMilliseconds, static_cast<int>(std::ceil(1000 * (1 - ticksOwed_) / tickRate()))));
}

void Session::startSlice() {
    // Power is shown as soon as it is right, before any tick.
    const Tick ticks = city_->simulation().isSettled() ? static_cast<Tick>(ticksOwed_) : 0;
    const TickEvents stops =
        isRunning_ ? pausesOn_ : pausesOn_ & ~(TickEvent::Disaster | TickEvent::Collapse);
    slice_.start([start = city_, ticks, stops](const ProgressMonitor& monitor) {
        const QDeadlineTimer deadline(kSliceMilliseconds, Qt::PreciseTimer);
        auto city = std::make_shared<City>(*start);
        city->settle();
        Slice slice{city};
        for (Tick played = 0;
             played < ticks && city->canAdvance() && !slice.stop && !monitor.isCancelled();) {
            for (const Event& event : playTick(*city)) {
                slice.events |= event.kind;
                if (!slice.stop && stops.testFlag(event.kind))
                    slice.stop = event;
            }
            if (const Tick batch = city->map.size().area() <= kSmallMapArea ? 16 : 1;
                ++played % batch == 0 && deadline.hasExpired())
                break;
        }
        return slice;
    });
}

void Session::finishSlice(const Slice& slice) {
    const Tick played = slice.city->tick - city_->tick;
    const Snapshot before = std::exchange(city_, slice.city);
    if (played > 0)
        stayInThePast();
    ticksOwed_ = std::max(0.0, ticksOwed_ - static_cast<double>(played));
    now_.ticks += played;
    undoStack_.expire(now_.ticks);
    const bool wasRunning = isRunning_;
    if (slice.stop || !city_->canAdvance()) {
        setRunning(false);
        ticksOwed_ = 0;
    }
    // The worker goes on while the views catch up.
    schedule();
    if (played > 0)
        emit advanced(slice.events);
    announce(played > 0);
    if (slice.stop && wasRunning)
        emit pausedFor(*slice.stop);
}

void Session::failSlice(const QString& message) {
    hasFailed_ = true;
    setRunning(false);
    ticksOwed_ = 0;
    emit refused(message);
}

} // namespace holm::ui
