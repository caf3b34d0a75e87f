#include "ui/session/session.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDeadlineTimer>
#include <QtConcurrentRun>

namespace holm::ui {
namespace {

/// How long the worker plays before the window is shown the result.
constexpr int kSliceMilliseconds = 25;
constexpr int kFrameMilliseconds = 16;
/// Up to this many cells, settling takes less time than a frame and is done at once.
constexpr int kSmallMapArea = 256 * 256;
constexpr std::array kSpeedFactors{0.25, 1.0, 4.0, 24.0};

/// Only holds the commands: an undo can be refused, so Session tries it before the stack moves.
struct UndoStep : QUndoCommand {
    UndoStep(const QString& name, Command forward, Command backward, Tick tick)
        : QUndoCommand(name), forward(std::move(forward)), backward(std::move(backward)), tick(tick) {}

    Command forward;
    Command backward;
    mutable Tick tick;
};

const UndoStep& stepAt(const QUndoStack& stack, int index) {
    return *static_cast<const UndoStep*>(stack.command(index));
}

} // namespace

Session::Session(City city, QObject* parent) : QObject(parent) {
    city.settle();
    city_ = std::make_shared<const City>(std::move(city));
    worker_.setMaxThreadCount(1);
    alarm_.setSingleShot(true);
    alarm_.setTimerType(Qt::PreciseTimer);
    connect(&alarm_, &QTimer::timeout, this, &Session::schedule);
    connect(&slice_, &QFutureWatcherBase::finished, this, &Session::finishSlice);
}

Session::~Session() {
    abandonSlice();
    worker_.waitForDone();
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
    abandonSlice();
    if (city.map.size().area() <= kSmallMapArea)
        city.settle();
    city_ = std::make_shared<const City>(std::move(city));
}

bool Session::run(const Command& command) {
    auto changed = std::make_shared<City>(*city_);
    try {
        command.run(*changed);
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
    if (changed->map.size().area() <= kSmallMapArea)
        changed->settle();
    abandonSlice();
    stayInThePast();
    // What was free in one mode must not be redone, or refunded, in the other.
    if (changed->mode != city_->mode)
        undoStack_.clear();
    const Snapshot before = std::exchange(city_, changed);
    emit commandRan(command);
    announce(true);
    return true;
}

bool Session::edit(const QString& name, ChangeSet changes) {
    if (changes.cells.empty() && !changes.isRefused())
        return true;
    const auto shared = std::make_shared<const ChangeSet>(std::move(changes));
    return edit(name, commands::apply(shared), commands::revert(shared));
}

bool Session::edit(const QString& name, const Command& forward, const Command& backward) {
    if (!run(forward))
        return false;
    undoStack_.push(new UndoStep(name, forward, backward, city_->tick));
    return true;
}

bool Session::mayUndoOrRedo() {
    emit interrupted();
    if (waiting_)
        emit refused(Tr::tr("Go back to the present first."));
    return !waiting_;
}

void Session::undo() {
    if (!mayUndoOrRedo() || !undoStack_.canUndo())
        return;
    const UndoStep& step = stepAt(undoStack_, undoStack_.index() - 1);
    if (city_->mode == Mode::Play && city_->tick - step.tick > kUndoTicks)
        emit refused(
            Tr::tr("“%1” was too long ago to undo. The timeline can rewind to before it.").arg(step.text()));
    else if (run(step.backward))
        undoStack_.undo();
}

void Session::redo() {
    if (!mayUndoOrRedo() || !undoStack_.canRedo())
        return;
    const UndoStep& step = stepAt(undoStack_, undoStack_.index());
    if (!run(step.forward))
        return;
    step.tick = city_->tick;
    undoStack_.redo();
}

void Session::setRunning(bool running) {
    running = running && city_->canAdvance();
    if (running == isRunning_)
        return;
    isRunning_ = running;
    ticksOwed_ = 0;
    sinceOwed_.start();
    // The city stops where the player saw it.
    abandonSlice();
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
    return isRunning_ || isSliceUnderWay_;
}

void Session::markSaved(std::uint64_t revision) {
    savedRevision_ = std::max(savedRevision_, revision);
    emit modifiedChanged();
}

void Session::announce(bool isChange) {
    const bool wasModified = isModified();
    revision_ += isChange ? 1 : 0;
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
    return city_->rules().ticksPerSecond() * kSpeedFactors[static_cast<int>(speed_)];
}

void Session::schedule() {
    alarm_.stop();
    if (isSliceUnderWay_)
        return;
    if (isRunning_ && speed_ == Speed::Fastest) {
        ticksOwed_ = static_cast<double>(kLastTick);
        sinceOwed_.start();
    } else if (isRunning_) {
        // A machine that cannot keep up runs slower; it does not build up a debt.
        const double due = tickRate() * static_cast<double>(sinceOwed_.restart()) / 1000;
        ticksOwed_ = std::min(ticksOwed_ + due, 1 + tickRate() / 4);
    }
    if (ticksOwed_ >= 1 || !city_->rules().isSettled())
        startSlice();
    else if (isRunning_)
        alarm_.start(
            std::max(kFrameMilliseconds, static_cast<int>(std::ceil(1000 * (1 - ticksOwed_) / tickRate()))));
}

void Session::startSlice() {
    isSliceUnderWay_ = true;
    isSliceAbandoned_ = false;
    // Power is shown as soon as it is right, before any tick.
    const Tick ticks = city_->rules().isSettled() ? static_cast<Tick>(ticksOwed_) : 0;
    slice_.setFuture(QtConcurrent::run(&worker_, [this, start = city_, ticks, stops = pausesOn_] {
        const QDeadlineTimer deadline(kSliceMilliseconds, Qt::PreciseTimer);
        auto city = std::make_shared<City>(*start);
        city->settle();
        TickEvents events;
        for (Tick played = 0;
             played < ticks && city->canAdvance() && !(events & stops) && !isSliceAbandoned_;) {
            events |= city->advance();
            if (const Tick batch = city->map.size().area() <= kSmallMapArea ? 16 : 1;
                ++played % batch == 0 && deadline.hasExpired())
                break;
        }
        return Slice{std::move(city), events};
    }));
}

void Session::finishSlice() {
    isSliceUnderWay_ = false;
    const Slice slice = slice_.future().takeResult();
    if (isSliceAbandoned_)
        return schedule();
    const Tick played = slice.city->tick - city_->tick;
    const Snapshot before = std::exchange(city_, slice.city);
    if (played > 0)
        stayInThePast();
    ticksOwed_ = std::max(0.0, ticksOwed_ - static_cast<double>(played));
    if ((slice.events & pausesOn_) || !city_->canAdvance()) {
        setRunning(false);
        ticksOwed_ = 0;
    }
    // The worker goes on while the views catch up.
    schedule();
    if (played > 0)
        emit advanced(slice.events);
    announce(played > 0);
}

void Session::abandonSlice() {
    isSliceAbandoned_ = true;
}

} // namespace holm::ui
