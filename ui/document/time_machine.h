#pragma once

#include "core/study/timeline.h"
#include "ui/document/snapshot.h"
#include "ui/toolkit/job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace holm::ui {

/// The document's Timeline, and the ways to move along it. Replays run in the background.
class TimeMachine : public QObject {
    Q_OBJECT

public:
    using Month = Timeline::Month;

    TimeMachine(Snapshot start, QObject* parent);

    const Timeline& timeline() const { return *timeline_; }

    /// Pauses, and shows that month as soon as it has been replayed. Nothing is lost by looking.
    void goTo(Month month);
    /// Needs no replay, so the present is shown when this returns.
    void goToPresent() { goTo(timeline_->presentMonth()); }
    /// The month that is shown, or is about to be.
    Month wantedMonth() const { return isReplaying() ? wanted_ : timeline_->viewedMonth(); }
    bool isReplaying() const { return replay_.isBusy(); }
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
    /// A replay or a time-lapse has started, got further or ended.
    void changed();
    void branchesChanged();
    /// The future has been set aside, because the player went on from the past.
    void forked(const QString& branchName);
    /// Another branch is now the present. Followed by moved().
    void switched();
    /// The clock must pause, as another month is about to be shown.
    void seeking();
    /// The timeline's viewed city is another month, or another branch.
    void moved();
    void failed(const QString& message);

private:
    // Only the document writes to the timeline.
    friend class Document;
    void restart(Snapshot start);
    /// Notes the city that `command` has left, or that ticks have left if it is null.
    void record(Snapshot city, const Command* command);
    void takeBack(Snapshot city, Tick ticks, std::size_t commands);
    /// Ends any replay and time-lapse, and stays at the month that is shown.
    void stop();

    void seek(Month month);
    void show(Month month, Snapshot city);
    void nextFrame();

    std::unique_ptr<Timeline> timeline_;
    Month wanted_ = 0;
    QElapsedTimer sinceStart_;
    QTimer lapse_;
    Job<std::pair<Month, Snapshot>> replay_;
};

} // namespace holm::ui
