#include "ui/charts/time_machine.h"

namespace holm::ui::charts {
namespace {

/// A replay that takes longer than this shows its progress.
constexpr int kPatienceMilliseconds = 150;
constexpr int kLapseFrameMilliseconds = 40;
/// A long sitting skips months, so that its time-lapse lasts about twenty seconds.
constexpr int kMostLapseFrames = 500;

} // namespace

TimeMachine::TimeMachine(Session& session, QObject* parent)
    : QObject(parent), session_(session), timeline_(std::make_unique<Timeline>(session.snapshot())),
      replay_([this](const auto& replayed) { show(replayed.first, replayed.second); },
              [this](const QString& message) {
                  stop();
                  emit session_.refused(message);
              }) {
    setObjectName("timeMachine");
    lapse_.setInterval(kLapseFrameMilliseconds);
    connect(&lapse_, &QTimer::timeout, this, &TimeMachine::nextFrame);
    connect(&replay_, &JobBase::progressed, this, &TimeMachine::changed);
    connect(&session, &Session::advanced, this, [this] { record(nullptr); });
    connect(&session, &Session::commandRan, this, [this](const Command& command) { record(&command); });
    connect(&session, &Session::undone, this, [this](Tick ticks, std::size_t commands) {
        timeline_->undone(session_.snapshot(), ticks, commands);
        stop();
    });
    connect(&session, &Session::clockChanged, this, [this] {
        if (session_.isRunning())
            stop();
    });
    connect(&session, &Session::travelled, this, [this] {
        if (session_.isLookingBack())
            return;
        timeline_->view(timeline_->presentMonth(), {});
        stop();
    });
    connect(&session, &Session::opened, this, [this] {
        timeline_ = std::make_unique<Timeline>(session_.snapshot());
        stop();
        emit branchesChanged();
    });
}

void TimeMachine::record(const Command* command) {
    const bool isFork = timeline_->isInPast();
    const Snapshot oldFuture = timeline_->present();
    if (command)
        timeline_->commanded(*command, session_.snapshot());
    else
        timeline_->played(session_.snapshot());
    if (isReplaying() || isLapsing() || isFork)
        stop();
    if (!isFork)
        return;
    emit branchesChanged();
    emit forked(std::ranges::find(timeline_->branches(), oldFuture, &Branch::city)->name);
}

void TimeMachine::stop() {
    lapse_.stop();
    wanted_.reset();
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
    session_.setRunning(false);
    if (month == timeline_->presentMonth())
        return session_.comeBack();
    if (std::exchange(wanted_, month) == month)
        return;
    sinceStart_.start();
    replay_.start([month, replay = timeline_->replayTo(month)](const ProgressMonitor& monitor) {
        return std::pair(month, replay.play(monitor));
    });
    emit changed();
}

void TimeMachine::show(Month month, Snapshot city) {
    timeline_->view(month, std::move(city));
    if (!replay_.isBusy())
        wanted_.reset();
    session_.lookBack(*timeline_->viewed());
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
    session_.setRunning(false);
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
    session_.travel(*timeline_->present());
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

} // namespace holm::ui::charts
