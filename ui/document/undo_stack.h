#pragma once

#include "core/script/commands.h"
#include "ui/document/snapshot.h"

#include <deque>

namespace holm::ui {

/// How much has happened to a city. Unlike its date, no command can set this.
struct Moment {
    Tick ticks = 0;
    std::size_t commands = 0;
};

/// The steps that can be undone and redone. Undo goes back to the city that a step has kept, and redo
/// runs the step's command again, so no command needs an inverse.
class UndoStack {
public:
    /// A step is released once more ticks than this have been played since.
    static constexpr Tick kMostTicks = 48;
    static constexpr std::size_t kDefaultBytes = std::size_t{512} << 20;

    struct Step {
        QString name;
        Command command;
        /// Null while the step is undone.
        Snapshot before;
        Moment at;
        /// The memory that `before` does not share with the next city.
        std::size_t cityBytes = 0;
    };

    explicit UndoStack(std::size_t mostBytes = kDefaultBytes) : mostBytes_(mostBytes) {}

    /// The steps that are done, and all steps.
    int index() const { return static_cast<int>(done_.size()); }
    int count() const { return static_cast<int>(done_.size() + undone_.size()); }
    bool canUndo() const { return !done_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    const Step& nextUndo() const { return done_.back(); }
    const Step& nextRedo() const { return undone_.back(); }
    /// Why undo cannot go past its oldest step; empty if there was nothing before that.
    const QString& whyNoFurther() const { return whyNoFurther_; }
    std::size_t bytes() const;

    /// Adds a step that led to `after`. The oldest steps give way to it if memory is short.
    void push(Step step, const City& after);
    /// Puts another command in the latest step, for a setting that is still being dragged.
    void amend(const Command& command) { done_.back().command = command; }
    /// Returns the latest step, and keeps its command for redo.
    Step takeUndo();
    void popRedo() { undone_.pop_back(); }
    void clearRedo() { undone_.clear(); }
    /// Releases the steps that are too old when so many ticks have been played.
    void expire(Tick ticks);
    void clear() { *this = UndoStack(mostBytes_); }

private:
    std::deque<Step> done_;
    /// The next to be redone is last.
    std::deque<Step> undone_;
    QString whyNoFurther_;
    std::size_t mostBytes_;
};

} // namespace holm::ui
