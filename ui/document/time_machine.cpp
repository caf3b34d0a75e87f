#include "ui/document/time_machine.h"

namespace holm::ui {
namespace {

/// A replay that takes longer than this shows its progress.
constexpr int kPatienceMilliseconds = 150;
constexpr int kLapseFrameMilliseconds = 40;
/// A long timeline skips months, so that its time-lapse lasts about twenty seconds.
constexpr int kMostLapseFrames = 500;

} // namespace

TimeMachine::TimeMachine(Snapshot start, QObject* parent)
    : QObject(parent), timeline_(std::make_unique<Timeline>(std::move(start))),
      replay_([this](const auto& replayed) { show(replayed.first, replayed.second); },
              [this](const QString& message) {
                  stop();
                  emit failed(message);
              }) {
    lapse_.setInterval(kLapseFrameMilliseconds);
    connect(&lapse_, &QTimer::timeout, this, &TimeMachine::nextFrame);
    connect(&replay_, &JobBase::progressed, this, &TimeMachine::changed);
}

void TimeMachine::restart(Snapshot start) {
    timeline_ = std::make_unique<Timeline>(std::move(start));
    stop();
    emit branchesChanged();
}

void TimeMachine::record(Snapshot city, const Command* command) {
    const bool isFork = timeline_->isInPast();
    const Snapshot oldFuture = timeline_->present();
    if (command)
        timeline_->commanded(*command, std::move(city));
    else
        timeline_->played(std::move(city));
    if (isReplaying() || isLapsing() || isFork)
        stop();
    if (!isFork)
        return;
    emit branchesChanged();
    emit forked(std::ranges::find(timeline_->branches(), oldFuture, &Branch::city)->name);
}

void TimeMachine::takeBack(Snapshot city, Tick ticks, std::size_t commands) {
    timeline_->undone(std::move(city), ticks, commands);
    stop();
}

void TimeMachine::stop() {
    lapse_.stop();
    replay_.cancel();
    emit changed();
}

void TimeMachine::goTo(Month month) {
    lapse_.stop();
    seek(month);
}

void TimeMachine::seek(Month month) {
    month = std::clamp(month, timeline_->firstMonth(), timeline_->presentMonth());
    if (month == timeline_->viewedMonth())
        return stop();
    emit seeking();
    if (month == timeline_->presentMonth()) {
        stop();
        return show(month, {});
    }
    if (month != wantedMonth()) {
        wanted_ = month;
        sinceStart_.start();
        replay_.start([month, replay = timeline_->replayTo(month)](const ProgressMonitor& monitor) {
            return std::pair(month, replay.play(monitor));
        });
    }
    emit changed();
}

void TimeMachine::show(Month month, Snapshot city) {
    timeline_->view(month, std::move(city));
    emit moved();
    emit changed();
}

std::optional<int> TimeMachine::progress() const {
    if (isReplaying() && sinceStart_.hasExpired(kPatienceMilliseconds))
        return replay_.percent();
    return {};
}

void TimeMachine::setLapsing(bool isOn) {
    if (!isOn || timeline_->firstMonth() == timeline_->presentMonth())
        return stop();
    if (wantedMonth() == timeline_->presentMonth())
        seek(timeline_->firstMonth());
    lapse_.start();
    emit changed();
}

void TimeMachine::nextFrame() {
    if (!isReplaying())
        seek(wantedMonth() + 1 + (timeline_->presentMonth() - timeline_->firstMonth()) / kMostLapseFrames);
}

void TimeMachine::switchTo(int branch) {
    if (!timeline_->branch(branch))
        return;
    timeline_->switchTo(branch);
    stop();
    emit switched();
    emit moved();
    emit branchesChanged();
}

void TimeMachine::rename(int branch, const QString& name) {
    timeline_->rename(branch, name);
    emit branchesChanged();
}

void TimeMachine::markSaved(int branch) {
    timeline_->markSaved(branch);
    emit branchesChanged();
}

void TimeMachine::drop(int branch) {
    timeline_->drop(branch);
    emit branchesChanged();
}

} // namespace holm::ui
