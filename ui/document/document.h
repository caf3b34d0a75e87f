#pragma once

#include "ui/document/clock.h"
#include "ui/document/document_file.h"
#include "ui/document/snapshot_source.h"
#include "ui/document/time_machine.h"
#include "ui/document/undo_stack.h"

namespace holm::ui {

/// The open city, with its clock, its undo stack, its timeline and its file.
///
/// The city is never changed in place. The clock plays ticks on a copy, which then takes the city's
/// place. A command is carried out at once, on a copy of what the player sees, and any ticks under
/// way are thrown away and played again.
class Document : public SnapshotSource {
    Q_OBJECT

public:
    explicit Document(City city, QObject* parent = nullptr);

    /// Starts afresh with another city: paused, unmodified, with no past and no file.
    void open(City city);

    // Commands

    /// Carries out a command that is not a step of undo. Undoing an earlier step takes it back too.
    /// If it fails, emits refused() and changes nothing.
    bool run(const Command& command);
    /// Likewise, as one step of undo. Whatever the player builds or sets should be one.
    bool edit(const QString& name, const Command& command);
    /// Like edit() for one line that edits the map, but one that changes nothing makes no step. `drafted` is
    /// what it does to city(), if that is known already.
    bool build(const QString& name, const Command& command, std::optional<ChangeSet> drafted = {});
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

    // The clock: see Clock

    bool isRunning() const override { return clock_.isRunning(); }
    void setRunning(bool running) { clock_.setRunning(running); }
    Speed speed() const { return clock_.speed(); }
    void setSpeed(Speed speed) { clock_.setSpeed(speed); }
    void step(Tick ticks = 1) { clock_.step(ticks); }
    bool isBusy() const { return clock_.isBusy(); }
    TickEvents pausesOn() const { return clock_.pausesOn(); }
    void setPausesOn(TickEvents events) { clock_.setPausesOn(events); }

    // The timeline

    TimeMachine& timeMachine() { return timeMachine_; }
    const Timeline& timeline() const { return timeMachine_.timeline(); }
    /// Whether city() is a past month. A command or a tick then starts a new future, with no steps of undo.
    bool isLookingBack() const { return timeline().isInPast(); }
    /// The same as snapshot(), unless the player is looking back.
    Snapshot present() const { return isLookingBack() ? timeline().present() : city_; }

    // The file

    DocumentFile& file() { return file_; }
    const DocumentFile& file() const { return file_; }
    /// No present ever has this revision.
    static constexpr std::uint64_t kNoRevision = 0;
    /// Rises with each change to the present. Any past month has kNoRevision.
    std::uint64_t revision() const { return isLookingBack() ? kNoRevision : revision_; }
    /// Whether the present is not the city that was last saved.
    bool isModified() const { return revision_ != savedRevision_; }
    void markSaved(std::uint64_t revision);

signals:
    // cityChanged() follows each of the next four.

    /// The time machine shows another month or another branch.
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
    /// A command was refused or a job failed. The player must be told.
    void refused(const QString& reason);
    void modifiedChanged();

private:
    /// Calls `noteStep` with the city as it was, once the command has worked and before anyone is told.
    bool carryOut(const Command& command, const std::function<void(Snapshot before)>& noteStep,
                  const ChangeSet* drafted = nullptr);
    bool pushStep(const QString& name, const Command& command, const ChangeSet* drafted);
    void takeSlice(const Clock::Slice& slice);
    /// Pauses, and shows a city that does not follow from the one shown.
    void replace(City city);
    bool mayUndoOrRedo();
    void announce(bool isChange);

    Moment now_;
    std::uint64_t revision_ = 1;
    std::uint64_t savedRevision_ = 1;
    UndoStack undoStack_;
    Clock clock_{city_, this};
    TimeMachine timeMachine_{city_, this};
    DocumentFile file_{*this};
};

} // namespace holm::ui
