#include "ui/document/document.h"

#include "core/base/text.h"
#include "core/script/commands.h"
#include "core/script/edit_lines.h"

namespace holm::ui {
namespace {

Snapshot settled(City city) {
    city.settle();
    return std::make_shared<const City>(std::move(city));
}

} // namespace

Document::Document(City city, QObject* parent) : SnapshotSource(settled(std::move(city)), parent) {
    connect(&clock_, &Clock::played, this, &Document::takeSlice);
    connect(&clock_, &Clock::pausedFor, this, &Document::pausedFor);
    connect(&clock_, &Clock::failed, this, &Document::refused);
    connect(&clock_, &Clock::changed, this, [this] {
        if (isRunning())
            timeMachine_.stop();
        emit clockChanged();
    });
    connect(&timeMachine_, &TimeMachine::failed, this, &Document::refused);
    connect(&timeMachine_, &TimeMachine::seeking, this, [this] { setRunning(false); });
    connect(&timeMachine_, &TimeMachine::switched, this, [this] {
        undoStack_.clear();
        ++revision_;
        emit modifiedChanged();
    });
    connect(&timeMachine_, &TimeMachine::moved, this, [this] {
        replace(*timeline().viewed());
        emit travelled();
        announce(false);
    });
}

void Document::open(City city) {
    replace(std::move(city));
    undoStack_.clear();
    timeMachine_.restart(city_);
    markSaved(++revision_);
    emit opened();
    announce(false);
}

void Document::replace(City city) {
    emit interrupted();
    setRunning(false);
    clock_.cancelSteps();
    if (city.map.size().area() <= kSmallMapArea)
        city.settle();
    city_ = std::make_shared<const City>(std::move(city));
}

bool Document::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (...) {
        emit refused(failureText(std::current_exception()));
        return false;
    }
}

JobBase::FailureHandler Document::failureHandler() {
    return [this](const QString& message) { emit refused(message); };
}

bool Document::carryOut(const Command& command, const std::function<void(Snapshot)>& noteStep,
                        const ChangeSet* drafted) {
    std::shared_ptr<City> changed;
    const auto change = [&] {
        changed = std::make_shared<City>(*city_);
        drafted != nullptr ? applyChanges(*changed, *drafted) : perform(*changed, command);
        if (changed->map.size().area() <= kSmallMapArea)
            changed->settle();
    };
    if (!attempt(std::cref(change)))
        return false;
    clock_.cancelSlice();
    if (isLookingBack())
        undoStack_.clear();
    noteStep(std::exchange(city_, changed));
    ++now_.commands;
    timeMachine_.record(city_, &command);
    emit commandRan(command);
    announce(true);
    return true;
}

bool Document::run(const Command& command) {
    return carryOut(command, [this](const Snapshot&) { undoStack_.clearRedo(); });
}

bool Document::edit(const QString& name, const Command& command) {
    return pushStep(name, command, nullptr);
}

bool Document::pushStep(const QString& name, const Command& command, const ChangeSet* drafted) {
    const auto noteStep = [&](Snapshot before) {
        undoStack_.clearRedo();
        undoStack_.push({name, command, std::move(before), now_}, *city_);
    };
    // By reference, so that nothing is allocated before a want of memory can be refused.
    return carryOut(command, std::cref(noteStep), drafted);
}

bool Document::build(const QString& name, const Command& command, std::optional<ChangeSet> drafted) {
    const auto workOut = [&] {
        Draft draft(*city_);
        draw(draft, ScriptLine(command.text()));
        drafted = draft.changes();
    };
    if (!drafted)
        attempt(workOut);
    return drafted && (drafted->isEmpty() || pushStep(name, command, &*drafted));
}

bool Document::amend(const QString& name, const Command& command) {
    if (isLookingBack() || undoStack_.canRedo() || !undoStack_.canUndo() ||
        undoStack_.nextUndo().name != name)
        return edit(name, command);
    return carryOut(command, [&](const Snapshot&) { undoStack_.amend(command); });
}

bool Document::mayUndoOrRedo() {
    emit interrupted();
    if (isLookingBack())
        emit refused(Tr::tr("Go back to the present first."));
    return !isLookingBack();
}

void Document::undo() {
    if (!mayUndoOrRedo())
        return;
    if (!undoStack_.canUndo()) {
        if (!undoStack_.whyNoFurther().isEmpty())
            emit refused(undoStack_.whyNoFurther());
        return;
    }
    const UndoStack::Step step = undoStack_.takeUndo();
    const Moment reached = std::exchange(now_, step.at);
    clock_.cancelSteps();
    city_ = step.before;
    const Moment span{reached.ticks - now_.ticks, reached.commands - now_.commands};
    timeMachine_.takeBack(city_, span.ticks, span.commands);
    emit undone(span.ticks, span.commands);
    if (const Command note = city_->simulation().afterUndo(); !note.isEmpty())
        carryOut(note, [](const Snapshot&) {});
    else
        announce(true);
}

void Document::redo() {
    if (!mayUndoOrRedo() || !undoStack_.canRedo())
        return;
    const UndoStack::Step step = undoStack_.nextRedo();
    carryOut(step.command, [&](Snapshot before) {
        undoStack_.popRedo();
        undoStack_.push({step.name, step.command, std::move(before), now_}, *city_);
    });
}

void Document::takeSlice(const Clock::Slice& slice) {
    city_ = slice.city;
    // The worker goes on while the views catch up.
    clock_.resume();
    if (slice.ticks > 0) {
        if (isLookingBack())
            undoStack_.clear();
        now_.ticks += slice.ticks;
        undoStack_.expire(now_.ticks);
        timeMachine_.record(city_, nullptr);
        emit advanced(slice.events);
    }
    announce(slice.ticks > 0);
}

void Document::markSaved(std::uint64_t revision) {
    savedRevision_ = revision;
    emit modifiedChanged();
}

void Document::announce(bool isChange) {
    const bool wasModified = isModified();
    revision_ += isChange ? 1 : 0;
    clock_.resume();
    emit cityChanged();
    if (isModified() != wasModified)
        emit modifiedChanged();
}

} // namespace holm::ui
