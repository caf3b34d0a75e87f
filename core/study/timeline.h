#pragma once

#include "core/study/checkpoints.h"

namespace holm {

/// One future of the city.
struct Branch {
    int id = 0;
    QString name;
    /// Whether its city is in a file.
    bool isSaved = false;
    Checkpoint* end = nullptr;
    /// The branch that it left, and the ticks and commands that it has had since.
    int origin = 0;
    std::int64_t length = 0;

    const std::shared_ptr<const City>& city() const { return end->city; }
};

/// All that has happened since a city was opened, so that any month can be restored exactly.
///
/// Months are numbered from when the city was opened, whatever commands do to the date. A month is
/// the city as it entered that month, before any command given then; presentMonth() is the city now.
/// Month 0 is the city as time first ran, with all that was set and built before that.
/// Under rules without months, a "month" is the time from one record of the history to the next.
class Timeline {
public:
    using Snapshot = std::shared_ptr<const City>;
    using Month = std::int64_t;

    static constexpr std::size_t kDefaultBytes = std::size_t{256} << 20;

    explicit Timeline(Snapshot start, std::size_t mostBytes = kDefaultBytes);

    /// The city has played on from viewed(). From the past, this starts a new future.
    void played(Snapshot city);
    /// Likewise for a command that was carried out on viewed().
    void commanded(const Command& command, Snapshot city);
    /// The latest ticks and commands were undone, which leaves `city`. They must all be later than the
    /// last fork or switch, and the earliest must be a command. No trace of them is kept.
    void undone(Snapshot city, Tick ticks, std::size_t commands);

    /// Above 0 only if the oldest past had to be forgotten to keep within the memory limit.
    Month firstMonth() const;
    Month presentMonth() const;
    const Snapshot& present() const { return current_.city(); }
    /// The tick that the city's calendar showed then.
    Tick dateOf(Month month) const;
    /// The ticks from the calendar's start of month 0 to this month, or to the present.
    Tick ticksUntil(Month month) const;
    /// The months at which other branches leave this one.
    std::vector<Month> forks() const;

    /// The present line, from the oldest city that is kept: each command in order, with its age. Commands
    /// that were given before time first ran are not listed, as they are part of that city.
    Replay presentLine() const;
    Replay replayTo(Month month) const;
    /// Notes that `city`, which came from replayTo(month), is the one being looked at. Nothing is lost.
    void view(Month month, Snapshot city);
    Month viewedMonth() const { return past_ ? pastMonth_ : presentMonth(); }
    const Snapshot& viewed() const { return past_ ? past_ : present(); }
    bool isInPast() const { return past_ != nullptr; }

    /// The futures other than the one being played, oldest first.
    const std::vector<Branch>& branches() const { return branches_; }
    /// Null if there is no such branch; the functions below then do nothing.
    const Branch* branch(int id) const;
    /// Makes the branch the present, and the present a branch, unless all that set the two apart was undone.
    void switchTo(int id);
    void rename(int id, const QString& name);
    void markSaved(int id);
    void drop(int id);

    std::size_t bytes() const { return checkpoints_.bytes(); }

private:
    Branch* find(int id);
    Tick ageOf(Month month) const;
    Month monthAt(const Checkpoint& checkpoint) const;
    /// The first checkpoint of the present line that is later than the start of a past month.
    Checkpoint* firstAfter(Month month) const;
    /// The leaf that the next tick or command goes into. From the past, this starts a new future.
    Checkpoint* writableLeaf();
    /// Keeps the present line as a branch, and returns its id.
    int keepAsBranch();

    Checkpoints checkpoints_;
    Tick ticksPerMonth_;
    /// How far into a month the city was when it was opened.
    Tick phase_;
    Branch current_;
    std::vector<Branch> branches_;
    int lastId_ = 0;
    Snapshot past_;
    Month pastMonth_ = 0;
};

} // namespace holm
