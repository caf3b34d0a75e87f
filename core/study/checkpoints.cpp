#include "core/study/checkpoints.h"

namespace holm {
namespace {

/// Keeps the search for one to drop quick, however small the city.
constexpr std::size_t kMostCheckpoints = 2048;
/// Within about this many ticks of the present, checkpoints are kept evenly; further off, ever fewer.
constexpr double kRecentTicks = 48'000;
constexpr std::size_t kMostRecordsKept = History::kMostRecords / 4;

std::size_t bytesOf(const Command& command) {
    return sizeof(LoggedCommand) + command.bytes();
}

} // namespace

Checkpoint* Checkpoints::extend(Checkpoint* parent) {
    ++parent->children;
    Checkpoint& leaf = all_.emplace_back(Checkpoint{parent, 0, parent->city, parent->age, parent->isEdited});
    if (parent->parent && parent->city->history.size() > kMostRecordsKept) {
        auto stripped = std::make_shared<City>(*parent->city);
        stripped->history.takeRecordsFrom({}, 0);
        parent->lacksRecords = true;
        update(parent, std::move(stripped));
    }
    return &leaf;
}

Checkpoint* Checkpoints::addRoot(std::shared_ptr<const City> city) {
    Checkpoint& root = all_.emplace_back();
    update(&root, std::move(city));
    return &root;
}

Checkpoint* Checkpoints::insertBefore(Checkpoint* later, std::shared_ptr<const City> city, Tick age) {
    Checkpoint& inserted = all_.emplace_back(Checkpoint{later->parent, 1, std::move(city), age});
    later->parent = &inserted;
    const auto split = std::ranges::lower_bound(later->commands, age, {}, &LoggedCommand::age);
    setLog(inserted, {later->commands.begin(), split});
    setLog(*later, {split, later->commands.end()});
    measureCity(inserted);
    measureCity(*later);
    return &inserted;
}

void Checkpoints::update(Checkpoint* leaf, std::shared_ptr<const City> city) {
    leaf->city = std::move(city);
    measureCity(*leaf);
}

void Checkpoints::log(Checkpoint* leaf, const Command& command, Tick date) {
    leaf->commands.push_back({leaf->age, date, command});
    leaf->isEdited = true;
    leaf->logBytes += bytesOf(command);
    logBytes_ += bytesOf(command);
}

Checkpoint* Checkpoints::takeBack(Checkpoint* leaf, std::shared_ptr<const City> city, Tick age,
                                  std::size_t commands) {
    while (leaf->parent && commands > leaf->commands.size()) {
        commands -= leaf->commands.size();
        erase(std::exchange(leaf, leaf->parent));
        --leaf->children;
    }
    std::vector<LoggedCommand> kept = std::move(leaf->commands);
    kept.resize(kept.size() - std::min(commands, kept.size()));
    if (!kept.empty())
        leaf->isEdited = kept.back().age == age;
    else if (leaf->parent)
        leaf->isEdited = leaf->parent->age == age && leaf->parent->isEdited;
    else // What came before is forgotten, and may have been a command.
        leaf->isEdited = age > 0;
    leaf->age = age;
    leaf->lacksRecords = false;
    setLog(*leaf, std::move(kept));
    update(leaf, std::move(city));
    return leaf;
}

void Checkpoints::prune(Checkpoint* leaf) {
    while (leaf && leaf->children == 0) {
        Checkpoint* const parent = leaf->parent;
        erase(leaf);
        if (parent)
            --parent->children;
        leaf = parent;
    }
}

void Checkpoints::thin(Tick presentAge) {
    // Dropping a checkpoint keeps its commands, so it cannot make up for a long log.
    while (logBytes_ > mostBytes_ / 2)
        if (!forgetOldest())
            break;
    while (bytes() > mostBytes_ || size() > kMostCheckpoints)
        if (!dropLeastUseful(presentAge) && !forgetOldest())
            break;
}

void Checkpoints::measureCity(Checkpoint& checkpoint) {
    const City& city = *checkpoint.city;
    cityBytes_ -= checkpoint.cityBytes;
    checkpoint.cityBytes = checkpoint.parent ? city.bytesApartFrom(*checkpoint.parent->city)
                                             : city.map.bytesApartFrom({}) + city.history.bytesApartFrom({});
    cityBytes_ += checkpoint.cityBytes;
}

void Checkpoints::setLog(Checkpoint& checkpoint, std::vector<LoggedCommand> commands) {
    logBytes_ -= checkpoint.logBytes;
    checkpoint.commands = std::move(commands);
    checkpoint.logBytes = 0;
    for (const LoggedCommand& logged : checkpoint.commands)
        checkpoint.logBytes += bytesOf(logged.command);
    logBytes_ += checkpoint.logBytes;
}

void Checkpoints::erase(const Checkpoint* checkpoint) {
    cityBytes_ -= checkpoint->cityBytes;
    logBytes_ -= checkpoint->logBytes;
    all_.erase(std::ranges::find(all_, checkpoint, [](const Checkpoint& each) { return &each; }));
}

bool Checkpoints::dropLeastUseful(Tick presentAge) {
    Checkpoint* successor = nullptr;
    double leastLoss = std::numeric_limits<double>::infinity();
    for (Checkpoint& next : all_) {
        const Checkpoint* const candidate = next.parent;
        if (!candidate || !candidate->parent || candidate->children > 1)
            continue;
        const double loss = static_cast<double>(next.age - candidate->parent->age) /
                            (kRecentTicks + static_cast<double>(std::abs(presentAge - candidate->age)));
        if (loss < leastLoss) {
            leastLoss = loss;
            successor = &next;
        }
    }
    if (!successor)
        return false;
    Checkpoint* const dropped = successor->parent;
    std::vector<LoggedCommand> commands = std::move(dropped->commands);
    std::ranges::move(successor->commands, std::back_inserter(commands));
    setLog(*successor, std::move(commands));
    successor->parent = dropped->parent;
    erase(dropped);
    measureCity(*successor);
    return true;
}

bool Checkpoints::forgetOldest() {
    const Checkpoint* oldest = nullptr;
    for (const Checkpoint& each : all_)
        if (!each.parent && each.children > 0 && (!oldest || each.age < oldest->age))
            oldest = &each;
    if (!oldest)
        return false;
    for (Checkpoint& each : all_) {
        if (each.parent != oldest)
            continue;
        each.parent = nullptr;
        setLog(each, {});
        measureCity(each);
    }
    erase(oldest);
    return true;
}

} // namespace holm
