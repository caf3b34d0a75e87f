#include "ui/charts/time_machine.h"

#include <QtConcurrentRun>

namespace holm::ui::charts {
namespace {

/// A replay younger than this is left to finish, so that the map keeps up with a moving handle.
constexpr int kPatienceMilliseconds = 150;
constexpr int kLapseFrameMilliseconds = 40;
/// A long sitting skips months, so that its time-lapse lasts about twenty seconds.
constexpr int kMostLapseFrames = 500;

} // namespace

TimeMachine::TimeMachine(Session& session, QObject* parent)
    : QObject(parent), session_(session), timeline_(std::make_unique<Timeline>(session.snapshot())) {
    setObjectName("timeMachine");
    worker_.setMaxThreadCount(1);
    lapse_.setInterval(kLapseFrameMilliseconds);
    connect(&lapse_, &QTimer::timeout, this, &TimeMachine::nextFrame);
    connect(&replay_, &QFutureWatcherBase::finished, this, &TimeMachine::finishReplay);
    connect(&replay_, &QFutureWatcherBase::progressValueChanged, this, &TimeMachine::changed);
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

TimeMachine::~TimeMachine() {
    replay_.cancel();
    worker_.waitForDone();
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
    wanted_ = month;
    if (!underWay_)
        startReplay();
    else if (underWay_ != month && sinceStart_.hasExpired(kPatienceMilliseconds))
        replay_.cancel();
    emit changed();
}

void TimeMachine::startReplay() {
    underWay_ = wantedMonth();
    sinceStart_.start();
    replay_.setFuture(QtConcurrent::run(
        &worker_, [replay = timeline_->replayTo(wantedMonth())](QPromise<Snapshot>& promise) {
            promise.setProgressRange(0, 100);
            promise.addResult(replay.play([&](double share) {
                promise.setProgressValue(static_cast<int>(100 * share));
                return !promise.isCanceled();
            }));
        }));
}

void TimeMachine::finishReplay() {
    const Month month = std::exchange(underWay_, {}).value_or(0);
    if (!replay_.isCanceled()) {
        timeline_->view(month, replay_.future().takeResult());
        if (wanted_ == month)
            wanted_.reset();
        session_.lookBack(*timeline_->viewed());
    }
    if (wanted_)
        startReplay();
    emit changed();
}

std::optional<int> TimeMachine::progress() const {
    if (isReplaying() && sinceStart_.hasExpired(kPatienceMilliseconds))
        return replay_.progressValue();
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
