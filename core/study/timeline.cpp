#include "core/study/timeline.h"

#include "core/base/text.h"

namespace holm {
namespace {

/// A checkpoint is left behind after a year, or after this many commands.
constexpr std::size_t kCommandsPerCheckpoint = 64;

bool isLaterThanStartOf(const Checkpoint& checkpoint, Tick age) {
    return checkpoint.age > age || (checkpoint.age == age && checkpoint.isEdited);
}

} // namespace

Timeline::Timeline(Snapshot start, std::size_t mostBytes)
    : checkpoints_(mostBytes), ticksPerMonth_(start->rules().ticksPerRecord),
      phase_(start->tick % ticksPerMonth_) {
    current_.end = checkpoints_.addRoot(std::move(start));
}

void Timeline::played(Snapshot city) {
    const Tick ticks = city->tick - viewed()->tick;
    if (ticks <= 0)
        return;
    Checkpoint* const end = writableLeaf();
    current_.length += ticks;
    end->age += ticks;
    end->isEdited = false;
    checkpoints_.update(end, std::move(city));
    checkpoints_.thin(end->age);
}

void Timeline::commanded(const Command& command, Snapshot city) {
    if (const bool hasTimeRun = past_ ? pastMonth_ > 0 : current_.end->age > 0; hasTimeRun) {
        Checkpoint* const end = writableLeaf();
        checkpoints_.log(end, command, city->tick);
        checkpoints_.update(end, std::move(city));
    } else if (std::exchange(past_, {})) {
        // The old future keeps its own start.
        current_ = {.end = checkpoints_.addRoot(std::move(city)), .origin = keepAsBranch()};
    } else {
        checkpoints_.update(current_.end, std::move(city));
        current_.isSaved = false;
    }
    ++current_.length;
    checkpoints_.thin(current_.end->age);
}

void Timeline::undone(Snapshot city, Tick ticks, std::size_t commands) {
    current_.end = checkpoints_.takeBack(current_.end, std::move(city), current_.end->age - ticks, commands);
    current_.length -= ticks + static_cast<std::int64_t>(commands);
    current_.isSaved = false;
}

Checkpoint* Timeline::writableLeaf() {
    if (past_) {
        Checkpoint* const fork =
            checkpoints_.insertBefore(firstAfter(pastMonth_), std::exchange(past_, {}), ageOf(pastMonth_));
        current_ = {.end = checkpoints_.extend(fork), .origin = keepAsBranch()};
    } else if (const Checkpoint& end = *current_.end;
               !end.parent || end.age - end.parent->age >= end.city->rules().ticksPerYear ||
               end.commands.size() >= kCommandsPerCheckpoint) {
        current_.end = checkpoints_.extend(current_.end);
    }
    current_.isSaved = false;
    return current_.end;
}

int Timeline::keepAsBranch() {
    if (current_.id == 0) {
        current_.id = ++lastId_;
        current_.name = Tr::tr("Branch %1").arg(lastId_);
    }
    branches_.insert(std::ranges::lower_bound(branches_, current_.id, {}, &Branch::id), current_);
    return current_.id;
}

Tick Timeline::ageOf(Month month) const {
    return std::max<Tick>(0, month * ticksPerMonth_ - phase_);
}

Timeline::Month Timeline::monthAt(const Checkpoint& checkpoint) const {
    const Month month = (checkpoint.age + phase_) / ticksPerMonth_;
    return isLaterThanStartOf(checkpoint, ageOf(month)) ? month + 1 : month;
}

Timeline::Month Timeline::firstMonth() const {
    const Checkpoint* root = current_.end;
    while (root->parent)
        root = root->parent;
    return monthAt(*root);
}

Timeline::Month Timeline::presentMonth() const {
    return monthAt(*current_.end);
}

Checkpoint* Timeline::firstAfter(Month month) const {
    Checkpoint* later = current_.end;
    while (isLaterThanStartOf(*later->parent, ageOf(month)))
        later = later->parent;
    return later;
}

Tick Timeline::dateOf(Month month) const {
    month = std::max(month, firstMonth());
    if (month >= presentMonth())
        return present()->tick;
    const Checkpoint& later = *firstAfter(month);
    const Tick age = ageOf(month);
    const auto next = std::ranges::lower_bound(later.commands, age, {}, &LoggedCommand::age);
    if (next == later.commands.begin())
        return later.parent->city->tick + age - later.parent->age;
    return std::prev(next)->date + age - std::prev(next)->age;
}

Tick Timeline::ticksUntil(Month month) const {
    return phase_ + (month < presentMonth() ? ageOf(month) : current_.end->age);
}

std::vector<Timeline::Month> Timeline::forks() const {
    std::vector<Month> months;
    for (const Checkpoint* each = current_.end; each; each = each->parent)
        if (each->children > 1)
            months.push_back(monthAt(*each));
    return months;
}

Replay Timeline::presentLine() const {
    Replay replay{.endAge = current_.end->age};
    const Checkpoint* root = current_.end;
    for (; root->parent; root = root->parent)
        replay.commands.insert(replay.commands.end(), root->commands.rbegin(), root->commands.rend());
    std::ranges::reverse(replay.commands);
    replay.start = root->city;
    replay.startAge = root->age;
    if (root->lacksRecords) {
        replay.historySource = present();
        replay.historySourceAge = replay.endAge;
    }
    return replay;
}

Replay Timeline::replayTo(Month month) const {
    month = std::max(month, firstMonth());
    if (month >= presentMonth())
        return {present()};
    const Checkpoint& later = *firstAfter(month);
    Replay replay{later.parent->city, later.parent->age, {}, ageOf(month)};
    // A time-lapse goes on from the month that it shows.
    if (past_ && pastMonth_ <= month && ageOf(pastMonth_) > replay.startAge) {
        replay.start = past_;
        replay.startAge = ageOf(pastMonth_);
    } else if (later.parent->lacksRecords) {
        replay.historySource = present();
        replay.historySourceAge = current_.end->age;
    }
    for (const LoggedCommand& logged : later.commands)
        if (logged.age >= replay.startAge && logged.age < replay.endAge)
            replay.commands.push_back(logged);
    return replay;
}

void Timeline::view(Month month, Snapshot city) {
    pastMonth_ = std::max(month, firstMonth());
    past_ = pastMonth_ < presentMonth() ? std::move(city) : nullptr;
}

const Branch* Timeline::branch(int id) const {
    const auto found = std::ranges::find(branches_, id, &Branch::id);
    return found == branches_.end() ? nullptr : &*found;
}

Branch* Timeline::find(int id) {
    return const_cast<Branch*>(branch(id));
}

void Timeline::switchTo(int id) {
    if (!branch(id))
        return;
    if (current_.origin == id && current_.length == 0)
        checkpoints_.prune(current_.end);
    else
        keepAsBranch();
    current_ = *branch(id);
    std::erase_if(branches_, [id](const Branch& each) { return each.id == id; });
    past_.reset();
}

void Timeline::rename(int id, const QString& name) {
    if (Branch* const found = find(id))
        found->name = name;
}

void Timeline::markSaved(int id) {
    if (Branch* const found = find(id))
        found->isSaved = true;
}

void Timeline::drop(int id) {
    if (const Branch* const found = branch(id))
        checkpoints_.prune(found->end);
    std::erase_if(branches_, [id](const Branch& each) { return each.id == id; });
}

} // namespace holm
