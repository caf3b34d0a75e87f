#pragma once

#include "core/study/timeline.h"
#include "ui/document/session.h"
#include "ui/toolkit/job.h"

namespace holm::ui::charts {

/// Keeps the session's Timeline, and moves the session along it. Replays run in the background.
class TimeMachine : public QObject {
    Q_OBJECT

public:
    using Month = Timeline::Month;

    TimeMachine(Session& session, QObject* parent);

    const Timeline& timeline() const { return *timeline_; }

    /// Pauses, and shows that month as soon as it has been replayed. Nothing is lost by looking.
    void goTo(Month month);
    void goToPresent() { goTo(timeline_->presentMonth()); }
    /// The month that is shown, or is about to be.
    Month wantedMonth() const { return wanted_.value_or(timeline_->viewedMonth()); }
    bool isReplaying() const { return wanted_.has_value(); }
    /// In per cent, once a replay has taken long enough to be noticed.
    std::optional<int> progress() const;

    bool isLapsing() const { return lapse_.isActive(); }
    /// Plays the months from the one shown, or from the first, up to the present.
    void setLapsing(bool isOn);

    void switchTo(int branch);
    void rename(int branch, const QString& name);
    void markSaved(int branch);
    void drop(int branch);

signals:
    /// Something has changed that Session::cityChanged() does not tell of.
    void changed();
    void branchesChanged();
    /// The future has been set aside, because the player went on from the past.
    void forked(const QString& branchName);

private:
    void record(const Command* command);
    void seek(Month month);
    void show(Month month, Snapshot city);
    void stop();
    void nextFrame();

    Session& session_;
    std::unique_ptr<Timeline> timeline_;
    std::optional<Month> wanted_;
    QElapsedTimer sinceStart_;
    QTimer lapse_;
    Job<std::pair<Month, Snapshot>> replay_;
};

} // namespace holm::ui::charts
