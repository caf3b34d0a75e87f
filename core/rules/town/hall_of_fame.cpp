#include "core/rules/town/hall_of_fame.h"

#include "core/base/text.h"

#include <QSettings>

namespace holm::town {
namespace {

constexpr auto kEntriesKey = "town/hallOfFame";
constexpr auto kNameKey = "town/playerName";

void sortByScore(std::vector<Fame>& entries) {
    std::ranges::stable_sort(entries, std::greater(), &Fame::score);
}

QString nameOrDefault(const QString& name) {
    const QString tidy = name.simplified().left(HallOfFame::kLongestName);
    return tidy.isEmpty() ? Tr::tr("You") : tidy;
}

} // namespace

Input inputOf(const City& city) {
    return simulationOf(city).state.usedMouse ? Input::Mouse : Input::Keyboard;
}

QString whyNotFamous(const City& city) {
    const State& state = simulationOf(city).state;
    if (state.isFreeTown)
        return Tr::tr("The hall of fame does not take free towns.");
    switch (state.aid) {
    case Aid::None: break;
    case Aid::Undo:
    case Aid::Rewind: return Tr::tr("The hall of fame does not take games with undo or rewind.");
    case Aid::Hint:
    case Aid::Solver: return Tr::tr("The hall of fame does not take games with hints or the solver.");
    case Aid::Editing: return Tr::tr("The hall of fame does not take edited games.");
    }
    return {};
}

HallOfFame::HallOfFame(QSettings& settings) : settings_(settings) {
    const int count = std::min(settings_.beginReadArray(kEntriesKey), 2 * kPlaces);
    for (int i = 0; i < count; ++i) {
        settings_.setArrayIndex(i);
        const Fame entry{
            nameOrDefault(settings_.value("name").toString()), settings_.value("score").toLongLong(),
            settings_.value("mouse").toBool() ? Input::Mouse : Input::Keyboard, Fame::Source::Local,
            QDate::fromString(settings_.value("date").toString(), Qt::ISODate)};
        if (entry.score > 0)
            local_.push_back(entry);
    }
    settings_.endArray();
    sortByScore(local_);
}

std::optional<Fame> HallOfFame::enter(const City& city) {
    const Fame entry{nameOrDefault(settings_.value(kNameKey).toString()), simulationOf(city).state.population,
                     inputOf(city), Fame::Source::Local, QDate::currentDate()};
    const auto isRival = [&](const Fame& other) { return other.input == entry.input; };
    const auto isAhead = [&](const Fame& other) { return isRival(other) && other.score >= entry.score; };
    if (!city.simulation().isOver(city) || !whyNotFamous(city).isEmpty() || entry.score == 0 ||
        std::ranges::count_if(local_, isAhead) >= kPlaces)
        return {};
    // The same saved game, finished once more.
    if (std::ranges::count(local_, entry) > 0)
        return entry;
    local_.push_back(entry);
    sortByScore(local_);
    int place = 0;
    std::erase_if(local_, [&](const Fame& other) { return isRival(other) && ++place > kPlaces; });
    save();
    return entry;
}

Fame HallOfFame::rename(const Fame& entry, const QString& name) {
    Fame renamed = entry;
    renamed.name = nameOrDefault(name);
    if (const auto found = std::ranges::find(local_, entry); found != local_.end())
        *found = renamed;
    settings_.setValue(kNameKey, name);
    save();
    return renamed;
}

std::vector<Fame> HallOfFame::table(std::span<const Solution> optima) const {
    std::vector<Fame> all;
    for (const Solution& solution : optima)
        all.push_back({Tr::tr("Best possible"), solution.score, solution.input, Fame::Source::Solver});
    all.push_back({u"Einar Saukas"_s, 2980 * kThousand, Input::Keyboard, Fame::Source::Published});
    all.push_back({u"Digital Prawn"_s, 503 * kThousand, Input::Keyboard, Fame::Source::Published});
    all.insert(all.end(), local_.begin(), local_.end());
    sortByScore(all);
    return all;
}

void HallOfFame::save() const {
    settings_.remove(kEntriesKey);
    settings_.beginWriteArray(kEntriesKey);
    for (int i = 0; const Fame& entry : local_) {
        settings_.setArrayIndex(i++);
        settings_.setValue("name", entry.name);
        settings_.setValue("score", qint64{entry.score});
        settings_.setValue("mouse", entry.input == Input::Mouse);
        settings_.setValue("date", entry.date.toString(Qt::ISODate));
    }
    settings_.endArray();
    settings_.sync();
}

} // namespace holm::town
