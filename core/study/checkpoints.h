#pragma once

#include "core/study/replay.h"

#include <list>

namespace holm {

/// A city that is kept, and the commands that led to it from the checkpoint before.
struct Checkpoint {
    Checkpoint* parent = nullptr;
    int children = 0;
    std::shared_ptr<const City> city;
    /// The ticks played since the city was opened.
    Tick age = 0;
    /// Whether a command has run at this age, so that the city is no longer as the last tick left it.
    bool isEdited = false;
    std::vector<LoggedCommand> commands;
    /// The memory that the city adds to its parent's, and that of the commands.
    std::size_t cityBytes = 0;
    std::size_t logBytes = 0;
    /// Whether the history's records were removed from the city; a replay copies them from the leaf. A long
    /// history is rewritten whenever it is thinned, so checkpoints could not share it and would fill the
    /// memory.
    bool lacksRecords = false;
};

/// A tree of checkpoints with one leaf for each future, kept within a memory limit.
class Checkpoints {
public:
    explicit Checkpoints(std::size_t mostBytes) : mostBytes_(mostBytes) {}
    Q_DISABLE_COPY_MOVE(Checkpoints)

    /// A new leaf that is the same moment as `parent`.
    Checkpoint* extend(Checkpoint* parent);
    /// A checkpoint with nothing before it.
    Checkpoint* addRoot(std::shared_ptr<const City> city);
    /// Puts a city, as the ticks left it at `age`, between `later` and its parent.
    Checkpoint* insertBefore(Checkpoint* later, std::shared_ptr<const City> city, Tick age);
    /// Moves a leaf on to a later city.
    void update(Checkpoint* leaf, std::shared_ptr<const City> city);
    void log(Checkpoint* leaf, const Command& command, Tick date);
    /// Takes a leaf back to `city`, as it was at `age`, before its latest so many commands. No other
    /// future may have left it since. Returns the leaf that is left.
    Checkpoint* takeBack(Checkpoint* leaf, std::shared_ptr<const City> city, Tick age, std::size_t commands);
    /// Removes a leaf and all that led only to it.
    void prune(Checkpoint* leaf);

    /// Drops checkpoints until the limit is met, leaving most near `presentAge`. Only if that is not
    /// enough is the oldest past forgotten. Leaves are never dropped.
    void thin(Tick presentAge);
    std::size_t bytes() const { return cityBytes_ + logBytes_; }
    std::size_t size() const { return all_.size(); }

private:
    void measureCity(Checkpoint& checkpoint);
    void setLog(Checkpoint& checkpoint, std::vector<LoggedCommand> commands);
    void erase(const Checkpoint* checkpoint);
    /// Merges one checkpoint into the next: the one that leaves the shortest gap for its distance from the
    /// present.
    bool dropLeastUseful(Tick presentAge);
    /// Removes the oldest root, whose children become roots.
    bool forgetOldest();

    std::list<Checkpoint> all_;
    std::size_t mostBytes_;
    std::size_t cityBytes_ = 0;
    std::size_t logBytes_ = 0;
};

} // namespace holm
