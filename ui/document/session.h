#pragma once

#include "core/study/events.h"
#include "ui/document/undo_stack.h"
#include "ui/toolkit/job.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace holm::ui {

enum class Speed : std::uint8_t { Slow, Normal, Fast, Faster, Fastest };

/// The open city: it runs the clock, carries out commands and keeps the undo stack.
///
/// The city is never changed in place. Ticks are played on a copy, on another thread, and the copy
/// then takes the city's place. A command is carried out at once, on a copy of what the player
/// sees, and any ticks under way are thrown away and played again.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(City city, QObject* parent = nullptr);

    /// Valid until the next cityChanged(). Keep a snapshot() to hold on to it.
    const City& city() const { return *city_; }
    Snapshot snapshot() const { return city_; }

    /// Starts a new sitting with another city, paused and unmodified.
    void open(City city);
    /// Puts another future of this sitting in the city's place for good, paused.
    void travel(City city);
    /// Shows an earlier moment, paused. The present waits, with its undo stack, until comeBack();
    /// but a command or a tick makes the moment that is shown the present.
    void lookBack(City city);
    /// Does nothing unless the player is looking back.
    void comeBack();
    bool isLookingBack() const { return waiting_.has_value(); }
    /// The same as snapshot(), unless the player is looking back.
    Snapshot present() const { return waiting_ ? waiting_->city : city_; }

    /// Carries out a command that is no step of undo, but passes with the ticks: undoing an earlier step
    /// takes it back too. If it fails, emits refused() and changes nothing.
    bool run(const Command& command);
    /// Likewise, as one step of undo. Whatever the player builds or sets should be one.
    bool edit(const QString& name, const Command& command);
    /// A change set that changes nothing makes no step.
    bool edit(const QString& name, ChangeSet changes);
    /// Like edit(), but joins the latest step if that has this name. For a setting that is being dragged.
    bool amend(const QString& name, const Command& command);

    /// Calls `work`, such as the drafting of an edit. If it throws, emits refused() and returns false.
    bool attempt(const std::function<void()>& work);
    /// For jobs that work on this city: it emits refused().
    JobBase::FailureHandler failureHandler();

    const UndoStack& undoStack() const { return undoStack_; }
    /// Goes back to the city as it was before the latest step, date and all.
    void undo();
    /// Runs the step's command again, now.
    void redo();

    bool isRunning() const { return isRunning_; }
    void setRunning(bool running);
    Speed speed() const { return speed_; }
    void setSpeed(Speed speed);
    /// Pauses, and plays so many ticks in the background.
    void step(Tick ticks = 1);
    /// Whether the city is still about to change by itself.
    bool isBusy() const;
    /// Which events stop the clock. By default all but the yearly budget do. A disaster or a
    /// collapse does not cut step() short.
    TickEvents pausesOn() const { return pausesOn_; }
    void setPausesOn(TickEvents events) { pausesOn_ = events; }

    /// Rises with each tick played and each command. Note it with the snapshot that is being saved.
    std::uint64_t revision() const { return revision_; }
    /// Whether the present is not the city that was last saved.
    bool isModified() const { return (waiting_ ? waiting_->revision : revision_) != savedRevision_; }
    void markSaved(std::uint64_t revision);

signals:
    /// The city is another value, for whatever reason. Follows each of the next five.
    void cityChanged();
    void opened();
    /// After travel(), lookBack() and comeBack().
    void travelled();
    /// The command has been carried out, at the city's present tick.
    void commandRan(const holm::Command& command);
    void advanced(holm::TickEvents events);
    /// The city is again as it was before the latest so many ticks and commands.
    void undone(holm::Tick ticks, std::size_t commands);
    /// The running clock has stopped by itself. Follows cityChanged().
    void pausedFor(const holm::Event& event);
    /// Just before opened(), travelled(), undo() and redo(): a drag that is under way must end.
    void interrupted();
    void refused(const QString& reason);
    /// Running, paused, or another speed.
    void clockChanged();
    void modifiedChanged();

private:
    struct Slice {
        Snapshot city;
        TickEvents events;
        /// What ended the slice early.
        std::optional<Event> stop;
    };

    struct Present {
        Snapshot city;
        std::uint64_t revision = 0;
    };

    /// Calls `noteStep` with the city as it was, once the command has worked and before anyone is told.
    bool carryOut(const Command& command, const std::function<void(Snapshot before)>& noteStep);
    void replace(City city);
    void stayInThePast();
    bool mayUndoOrRedo();
    void announce(bool isChange);
    void schedule();
    void startSlice();
    void finishSlice(const Slice& slice);
    void failSlice(const QString& message);
    double tickRate() const;

    Snapshot city_;
    std::optional<Present> waiting_;
    UndoStack undoStack_;
    Moment now_;
    std::uint64_t revision_ = 0;
    std::uint64_t savedRevision_ = 0;

    bool isRunning_ = false;
    Speed speed_ = Speed::Normal;
    TickEvents pausesOn_ = ~TickEvents(TickEvent::Budget);
    /// Ticks that the clock or step() has asked for and that are not yet played.
    double ticksOwed_ = 0;
    QElapsedTimer sinceOwed_;
    QTimer alarm_;

    /// Settling has failed, and is not tried again until the city changes or is asked to play.
    bool hasFailed_ = false;
    Job<Slice> slice_;
};

} // namespace holm::ui
