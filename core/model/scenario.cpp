#include "core/model/scenario.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/archive.h"
#include "core/model/city.h"

namespace holm {
namespace {

/// Setting a city's year can move a scenario's dates to before 1900.
constexpr Tick kFarthestTick = 2 * kLastTick;
constexpr Tick kUsualYears = 10;

void strike(City& city, const DisasterKind& disaster) {
    try {
        startDisaster(city, disaster);
    } catch (const Error&) {
        // It has no place to happen: the mayor may have pulled down the reactor in time.
    }
    city.settle();
}

void requireScenarios(const RuleSet& rules) {
    if (goalMeasures(rules).empty())
        throw Error(Tr::tr("%1 rules have no scenarios.").arg(rules.name.text()));
}

} // namespace

bool Scenario::Goal::isMetBy(double figure) const {
    const auto limit = static_cast<double>(value);
    return isAbove ? figure > limit : figure < limit;
}

bool Scenario::advance(City& city) {
    if (verdict != Verdict::Open)
        return false;
    for (const Event& event : events)
        if (event.tick == city.tick)
            strike(city, *event.disaster);

    const bool isDue = city.tick >= deadline;
    if (goals.empty() || (!isDue && !endsEarly))
        return false;
    if (std::ranges::all_of(goals, [&](const Goal& goal) { return goal.isMetBy(goal.measure->value(city)); }))
        verdict = Verdict::Won;
    else if (isDue)
        verdict = Verdict::Lost;
    else
        return false;
    Judgement& made = judgement.emplace(Judgement{city.tick});
    for (const Goal& goal : goals) {
        const double figure = goal.measure->value(city);
        made.figures.push_back(std::isnan(figure) ? 0 : std::llround(figure));
    }
    return true;
}

void Scenario::moveDates(Tick shift) {
    start += shift;
    deadline += shift;
    for (Event& event : events)
        event.tick += shift;
    if (judgement)
        judgement->tick += shift;
}

void Scenario::validate(const RuleSet& rules) const {
    requireScenarios(rules);
    if (title.size() > kLongestTitle || key.size() > kLongestTitle)
        throw Error(Tr::tr("A scenario's title can have at most %1 characters.").arg(kLongestTitle));
    if (briefing.size() > kLongestBriefing)
        throw Error(Tr::tr("A briefing can have at most %1 characters.").arg(numberText(kLongestBriefing)));
    if (deadline - start < rules.ticksPerYear || deadline - start > Tick{kMostYears} * rules.ticksPerYear)
        throw Error(Tr::tr("A scenario lasts from 1 to %1 years.").arg(kMostYears));
    if (goals.size() > kMostGoals || events.size() > kMostEvents)
        throw Error(
            Tr::tr("A scenario can have at most %1 goals and %2 events.").arg(kMostGoals).arg(kMostEvents));
    for (const Goal& goal : goals)
        if (std::ranges::count(goalMeasures(rules), goal.measure) == 0 || goal.value < 0 ||
            goal.value > kMostMoney)
            throw Error(Tr::tr("A goal of the scenario is out of range."));
    for (const Event& event : events)
        if (event.tick <= start || event.tick > deadline)
            throw Error(Tr::tr("An event must come after the scenario's start, and by its deadline."));
    if (judgement.has_value() == (verdict == Verdict::Open) ||
        (judgement && !judgement->figures.empty() && judgement->figures.size() != goals.size()))
        throw Error(Tr::tr("The scenario's verdict does not match its goals."));
}

void Scenario::archive(Archive& archive, const RuleSet& rules) {
    archive.text("key", key);
    archive.text("title", title);
    archive.text("briefing", briefing);
    archive.number("start", start, -kFarthestTick, kFarthestTick);
    archive.number("deadline", deadline, -kFarthestTick, kFarthestTick);
    archive.list("goals", goals, kMostGoals, [&](Goal& goal) {
        archive.row("measure", goal.measure, rules.measures);
        archive.flag("above", goal.isAbove);
        archive.number("value", goal.value, 0, kMostMoney);
    });
    archive.flag("ends_early", endsEarly);
    archive.list("events", events, kMostEvents, [&](Event& event) {
        archive.number("tick", event.tick, -kFarthestTick, kFarthestTick);
        archive.row("disaster", event.disaster, rules.disasters);
    });
    archive.number("verdict", verdict, Verdict::Open, Verdict::Lost);
    archive.optional("judgement", judgement, [&](Judgement& made) {
        archive.number("tick", made.tick, -kFarthestTick, kFarthestTick);
        archive.list("figures", made.figures, kMostGoals,
                     [&](std::int64_t& figure) { archive.number("value", figure, -kMostMoney, kMostMoney); });
        archive.flag("dismissed", made.isDismissed);
    });
    if (archive.isReading())
        validate(rules);
}

Scenario blankScenario(const City& city) {
    requireScenarios(city.rules());
    return {.title = city.name.left(Scenario::kLongestTitle),
            .start = city.tick,
            .deadline = city.tick + kUsualYears * city.rules().ticksPerYear};
}

void setVerdictDismissed(City& city, bool isDismissed) {
    if (city.scenario && city.scenario->judgement)
        city.scenario->judgement->isDismissed = isDismissed;
}

} // namespace holm
