#pragma once

#include "core/edit/command.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

#include <atomic>

namespace holm::ui {

/// A city that nobody changes any more. It may be kept, and read on any thread.
using Snapshot = std::shared_ptr<const City>;

enum class Speed : std::uint8_t { Slow, Normal, Fast, Faster, Fastest };

/// The open city: it runs the clock, carries out commands and keeps the undo stack.
///
/// The city is never changed in place. Ticks are played on a copy, on another thread, and the copy
/// then takes the city's place. A command is carried out at once, on a copy of what the player
/// sees, and any ticks under way are thrown away and played again.
class Session : public QObject {
    Q_OBJECT

public:
    /// How long an edit in Play mode can be taken back.
    static constexpr Tick kUndoTicks = 48;

    explicit Session(City city, QObject* parent = nullptr);
    ~Session() override;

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

    /// Carries out a command that is not for undo. If it fails, emits refused() and changes nothing.
    bool run(const Command& command);
    /// Likewise, as one step of undo. A change set that changes nothing makes no step.
    bool edit(const QString& name, ChangeSet changes);
    bool edit(const QString& name, const Command& forward, const Command& backward);

    /// For the names of the steps and its signals. Use undo() and redo() to move along it.
    const QUndoStack& undoStack() const { return undoStack_; }
    void undo();
    void redo();

    bool isRunning() const { return isRunning_; }
    void setRunning(bool running);
    Speed speed() const { return speed_; }
    void setSpeed(Speed speed);
    /// Pauses, and plays so many ticks in the background.
    void step(Tick ticks = 1);
    /// Whether the city is still about to change by itself.
    bool isBusy() const;
    /// Which events stop the clock. By default all but the yearly budget do.
    TickEvents pausesOn() const { return pausesOn_; }
    void setPausesOn(TickEvents events) { pausesOn_ = events; }

    /// Rises with each tick played and each command. Note it with the snapshot that is being saved.
    std::uint64_t revision() const { return revision_; }
    /// Whether the present is not the city that was last saved.
    bool isModified() const { return (waiting_ ? waiting_->revision : revision_) != savedRevision_; }
    void markSaved(std::uint64_t revision);

signals:
    /// The city is another value, for whatever reason. Follows each of the next four.
    void cityChanged();
    void opened();
    /// After travel(), lookBack() and comeBack().
    void travelled();
    /// The command has been carried out, at the city's present tick.
    void commandRan(const holm::Command& command);
    void advanced(holm::TickEvents events);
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
    };

    struct Present {
        Snapshot city;
        std::uint64_t revision = 0;
    };

    void replace(City city);
    void stayInThePast();
    bool mayUndoOrRedo();
    void announce(bool isChange);
    void schedule();
    void startSlice();
    void finishSlice();
    void abandonSlice();
    double tickRate() const;

    Snapshot city_;
    std::optional<Present> waiting_;
    QUndoStack undoStack_;
    std::uint64_t revision_ = 0;
    std::uint64_t savedRevision_ = 0;

    bool isRunning_ = false;
    Speed speed_ = Speed::Normal;
    TickEvents pausesOn_ = TickEvent::MoneyShort | TickEvent::Verdict | TickEvent::GameOver;
    /// Ticks that the clock or step() has asked for and that are not yet played.
    double ticksOwed_ = 0;
    QElapsedTimer sinceOwed_;
    QTimer alarm_;

    QThreadPool worker_;
    QFutureWatcher<Slice> slice_;
    bool isSliceUnderWay_ = false;
    std::atomic<bool> isSliceAbandoned_ = false;
};

} // namespace holm::ui
