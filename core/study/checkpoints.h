#pragma once

#include "core/study/replay.h"

#include <list>

namespace holm {

/// A city that is kept, and the commands that led to it from the checkpoint before.
struct Checkpoint {
    Checkpoint* parent = nullptr;
    int children = 0;
    std::shared_ptr<const City> city;
    Tick age = 0;
    /// Whether a command has run at this age, so that the city is no longer as the last tick left it.
    bool isEdited = false;
    std::vector<LoggedCommand> commands;
    /// The memory that the city adds to its parent's, and that of the commands.
    std::size_t cityBytes = 0;
    std::size_t logBytes = 0;
    /// A very long history is not kept, for the leaf has it: else the copies that a history leaves
    /// behind as it thins itself would crowd out the checkpoints.
    bool lacksRecords = false;
};

/// The checkpoints of a sitting: a tree with one leaf for each future, kept within a memory limit.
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
    bool dropLeastMissed(Tick presentAge);
    bool forgetOldest();

    std::list<Checkpoint> all_;
    std::size_t mostBytes_;
    std::size_t cityBytes_ = 0;
    std::size_t logBytes_ = 0;
};

} // namespace holm
