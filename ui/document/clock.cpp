#include "ui/document/clock.h"

#include <QDeadlineTimer>

namespace holm::ui {
namespace {

/// How long the worker plays before the window is shown the result.
constexpr int kSliceMilliseconds = 25;
constexpr int kFrameMilliseconds = 16;
constexpr std::array kSpeedFactors{0.25, 1.0, 4.0, 24.0};

Clock::Slice playSlice(const Snapshot& start, Tick ticks, TickEvents stops, const ProgressMonitor& monitor) {
    const QDeadlineTimer deadline(kSliceMilliseconds, Qt::PreciseTimer);
    auto city = std::make_shared<City>(*start);
    city->settle();
    Clock::Slice slice{city};
    const Tick batch = city->map.size().area() <= kSmallMapArea ? 16 : 1;
    while (slice.ticks < ticks && city->canAdvance() && !slice.stop && !monitor.isCancelled()) {
        for (const Event& event : playTick(*city)) {
            slice.events |= event.kind;
            if (!slice.stop && stops.testFlag(event.kind))
                slice.stop = event;
        }
        if (++slice.ticks % batch == 0 && deadline.hasExpired())
            break;
    }
    return slice;
}

} // namespace

Clock::Clock(const Snapshot& city, QObject* parent)
    : QObject(parent), city_(city),
      slice_(std::bind_front(&Clock::finishSlice, this), std::bind_front(&Clock::failSlice, this)) {
    alarm_.setSingleShot(true);
    alarm_.setTimerType(Qt::PreciseTimer);
    connect(&alarm_, &QTimer::timeout, this, &Clock::schedule);
}

void Clock::setRunning(bool running) {
    running = running && city_->canAdvance();
    if (running == isRunning_)
        return;
    isRunning_ = running;
    sinceOwed_.start();
    // The city stops where the player saw it.
    cancelSteps();
    emit changed();
    schedule();
}

void Clock::setSpeed(Speed speed) {
    speed_ = speed;
    if (isRunning_)
        ticksOwed_ = std::min(ticksOwed_, 1.0);
    emit changed();
    schedule();
}

void Clock::step(Tick ticks) {
    setRunning(false);
    ticksOwed_ += static_cast<double>(ticks);
    resume();
}

void Clock::cancelSteps() {
    ticksOwed_ = 0;
    cancelSlice();
}

void Clock::resume() {
    hasFailed_ = false;
    if (!city_->canAdvance()) {
        setRunning(false);
        ticksOwed_ = 0;
    }
    schedule();
}

double Clock::tickRate() const {
    return city_->rules().ticksPerSecond * kSpeedFactors[static_cast<int>(speed_)];
}

void Clock::schedule() {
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

void Clock::startSlice() {
    // Power is shown as soon as it is right, before any tick.
    const Tick ticks = city_->simulation().isSettled() ? static_cast<Tick>(ticksOwed_) : 0;
    const TickEvents stops =
        isRunning_ ? pausesOn_ : pausesOn_ & ~(TickEvent::Disaster | TickEvent::Collapse);
    slice_.start(std::bind_front(playSlice, city_, ticks, stops));
}

void Clock::finishSlice(const Slice& slice) {
    const bool isOver = slice.stop || !slice.city->canAdvance();
    ticksOwed_ = isOver ? 0 : std::max(0.0, ticksOwed_ - static_cast<double>(slice.ticks));
    const bool hasPaused = isOver && std::exchange(isRunning_, false);
    emit played(slice);
    if (hasPaused)
        emit changed();
    schedule();
    if (hasPaused && slice.stop)
        emit pausedFor(*slice.stop);
}

void Clock::failSlice(const QString& message) {
    hasFailed_ = true;
    setRunning(false);
    ticksOwed_ = 0;
    emit failed(message);
}

} // namespace holm::ui
