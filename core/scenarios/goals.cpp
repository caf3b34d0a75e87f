#include "core/scenarios/goals.h"

#include "core/base/text.h"
#include "core/model/measures.h"
#include "core/rules/classic/state.h"

#include <QStringList>

namespace holm::scenarios {
namespace {

/// A bar that looks full must mean a goal that is met.
constexpr double kNearestMiss = 0.97;

} // namespace

QString goalText(const classic::Scenario::Goal& goal, const RuleSet& rules) {
    //: A goal, such as "Population above 2,000" or "Crime below 60".
    return (goal.isAbove ? Tr::tr("%1 above %2") : Tr::tr("%1 below %2"))
        .arg(nameOf(goal.measure), valueText(goal.measure, static_cast<double>(goal.value), rules));
}

QString challengeText(const classic::Scenario& scenario, const RuleSet& rules) {
    QStringList goals;
    for (const classic::Scenario::Goal& goal : scenario.goals)
        goals << goalText(goal, rules);
    const auto years = static_cast<int>((scenario.deadline - scenario.start) / classic::kTicksPerYear);
    //: %1 is a list of goals, such as "Crime below 60 · Population above 2,000".
    return (scenario.endsEarly ? Tr::tr("Within %n year(s): %1", nullptr, years)
                               : Tr::tr("After %n year(s): %1", nullptr, years))
        .arg(goals.join(u" · "_s));
}

Progress progressOf(const classic::Scenario::Goal& goal, const Record& record, const RuleSet& rules) {
    const double value = record.knows(goal.measure) ? record[goal.measure] : 0;
    const auto target = static_cast<double>(goal.value);
    const double ratio = goal.isAbove ? value / std::max(1.0, target) : target / std::max(1.0, value);
    const bool isMet = goal.isMetBy(record);
    return {valueText(goal.measure, value, rules), isMet ? 1 : std::clamp(ratio, 0.0, kNearestMiss), isMet};
}

std::vector<Progress> progressOf(const classic::Scenario& scenario, const City& city) {
    const auto& judgement = scenario.judgement;
    if (judgement && judgement->figures.empty()) {
        const bool isWon = scenario.verdict == classic::Scenario::Verdict::Won;
        return {scenario.goals.size(), Progress{Tr::tr("not recorded"), isWon ? 1.0 : 0.0, isWon}};
    }
    Record record = city.simulation().record(city);
    std::vector<Progress> all;
    for (const classic::Scenario::Goal& goal : scenario.goals) {
        if (judgement)
            record[goal.measure] = static_cast<double>(judgement->figures[all.size()]);
        all.push_back(progressOf(goal, record, city.rules()));
    }
    return all;
}

QString timeLeftText(const classic::Scenario& scenario, Tick now) {
    const Tick ticks = std::clamp(scenario.deadline - now, Tick{0}, scenario.deadline - scenario.start);
    const auto months = static_cast<int>((ticks + classic::kTicksPerMonth - 1) / classic::kTicksPerMonth);
    return months < 24 ? Tr::tr("%n month(s) left", nullptr, months)
                       : Tr::tr("%n year(s) left", nullptr, (months + 6) / 12);
}

} // namespace holm::scenarios
