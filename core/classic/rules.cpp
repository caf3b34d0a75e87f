#include "core/classic/rules.h"

#include "core/base/error.h"
#include "core/base/keys.h"
#include "core/base/text.h"
#include "core/city/archive.h"
#include "core/classic/layers.h"

#include <QLocale>

namespace holm::classic {
namespace {

constexpr std::array<Money, 3> kStartingFunds{20000, 10000, 5000};
constexpr Keys<Difficulty, 3> kDifficultyKeys{{"easy", "medium", "hard"}};
/// A month a second.
constexpr double kNormalTicksPerSecond = kTicksPerMonth;

} // namespace

QString ClassicRules::key() const {
    return u"classic"_s;
}

QString ClassicRules::name() const {
    return Tr::tr("Classic");
}

void ClassicRules::archive(const City& city, Archive& archive) {
    if (archive.isReading()) {
        index = Index(city.map);
        state.layers = blankLayers(city.map.size());
        size_ = city.map.size();
    }
    state.archive(archive, city.map.size());
}

std::size_t ClassicRules::bytesApartFrom(const Rules& other) const {
    const ClassicRules nothing;
    const auto* classic = dynamic_cast<const ClassicRules*>(&other);
    const ClassicRules& theirs = classic != nullptr ? *classic : nothing;
    std::size_t bytes = sizeof(*this) + state.advice.entries.size() * sizeof(Advice::Entry) +
                        index.bytesApartFrom(theirs.index);
    Layers::forEach([&](const char*, auto layer) {
        bytes += (state.layers.*layer).bytesApartFrom(theirs.state.layers.*layer);
    });
    return bytes;
}

double ClassicRules::ticksPerSecond() const {
    return kNormalTicksPerSecond;
}

double ClassicRules::yearAt(Tick tick) const {
    return kFirstYear + static_cast<double>(tick) / kTicksPerYear;
}

QString ClassicRules::dateText(Tick tick) const {
    const Tick month = (tick % kTicksPerYear + kTicksPerYear) % kTicksPerYear / kTicksPerMonth;
    return Tr::tr("%1 %2", "month and year")
        .arg(QLocale().standaloneMonthName(static_cast<int>(month) + 1, QLocale::ShortFormat))
        .arg(static_cast<qlonglong>(std::floor(yearAt(tick))));
}

void ClassicRules::dateMoved(Tick shift) {
    for (Advice::Entry& entry : state.advice.entries)
        entry.tick += shift;
    if (state.scenario)
        state.scenario->moveDates(shift);
}

std::vector<Cover> ClassicRules::covers() const {
    std::vector<Cover> all;
    for (int cover = 0; cover < static_cast<int>(Cover::TownHome); ++cover)
        all.push_back(static_cast<Cover>(cover));
    return all;
}

void ClassicRules::cellsChanged(City& city, std::span<const CellChange> changes) {
    index.update(city.map, changes);
}

void ClassicRules::mapReplaced(City& city) {
    index = Index(city.map);
    if (std::exchange(size_, city.map.size()) == city.map.size())
        return;
    // Whatever knew a place on the old map is void.
    state.layers = blankLayers(size_);
    refreshLayers(size_);
    state.disasters.roamers.clear();
    state.disasters.shocks.clear();
    for (Advice::Entry& entry : state.advice.entries)
        entry.place.reset();
}

bool ClassicRules::isSettled() const {
    return index.power.isSettled();
}

void ClassicRules::settle(City& city) {
    if (!isSettled())
        index.power.settle(city.map, index.buildings);
}

City newCity(Map map, Difficulty difficulty, std::uint64_t seed) {
    auto rules = std::make_unique<ClassicRules>();
    rules->state.difficulty = difficulty;
    City city(std::move(map), std::move(rules));
    city.funds = startingFunds(difficulty);
    city.random = Random::seeded(seed);
    return city;
}

ClassicRules& rulesOf(City& city) {
    return const_cast<ClassicRules&>(rulesOf(std::as_const(city)));
}

const ClassicRules& rulesOf(const City& city) {
    const auto* rules = city.rulesAs<ClassicRules>();
    if (rules == nullptr)
        throw Error(Tr::tr("That is only possible under Classic rules."));
    return *rules;
}

Money startingFunds(Difficulty difficulty) {
    return byDifficulty(difficulty, kStartingFunds);
}

QString nameOf(Difficulty difficulty) {
    return byDifficulty(difficulty,
                        std::array{Tr::tr("Easy"), Tr::tr("Medium", "difficulty"), Tr::tr("Hard")});
}

QString keyOf(Difficulty difficulty) {
    return kDifficultyKeys.of(difficulty);
}

} // namespace holm::classic
