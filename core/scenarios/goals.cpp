#include "core/scenarios/goals.h"

#include "core/base/text.h"
#include "core/model/measures.h"

#include <QStringList>

namespace holm::scenarios {
namespace {

/// A bar that looks full must mean a goal that is met.
constexpr double kNearestMiss = 0.97;

} // namespace

QString goalText(const Scenario::Goal& goal, const RuleSet& rules) {
    //: A goal, such as "Population above 2,000" or "Crime below 60".
    return (goal.isAbove ? Tr::tr("%1 above %2") : Tr::tr("%1 below %2"))
        .arg(goal.measure->name.text(), valueText(*goal.measure, static_cast<double>(goal.value), rules));
}

QString challengeText(const Scenario& scenario, const RuleSet& rules) {
    QStringList goals;
    for (const Scenario::Goal& goal : scenario.goals)
        goals << goalText(goal, rules);
    const auto years = static_cast<int>((scenario.deadline - scenario.start) / rules.ticksPerYear);
    //: %1 is a list of goals, such as "Crime below 60 · Population above 2,000".
    return (scenario.endsEarly ? Tr::tr("Within %n year(s): %1", nullptr, years)
                               : Tr::tr("After %n year(s): %1", nullptr, years))
        .arg(goals.join(u" · "_s));
}

Progress progressOf(const Scenario::Goal& goal, double figure, const RuleSet& rules) {
    const double value = std::isnan(figure) ? 0 : figure;
    const auto target = static_cast<double>(goal.value);
    const double ratio = goal.isAbove ? value / std::max(1.0, target) : target / std::max(1.0, value);
    const bool isMet = goal.isMetBy(figure);
    return {valueText(*goal.measure, value, rules), isMet ? 1 : std::clamp(ratio, 0.0, kNearestMiss), isMet};
}

std::vector<Progress> progressOf(const Scenario& scenario, const City& city) {
    const auto& judgement = scenario.judgement;
    if (judgement && judgement->figures.empty()) {
        const bool isWon = scenario.verdict == Scenario::Verdict::Won;
        return {scenario.goals.size(), Progress{Tr::tr("not recorded"), isWon ? 1.0 : 0.0, isWon}};
    }
    std::vector<Progress> all;
    for (const Scenario::Goal& goal : scenario.goals) {
        const double figure =
            judgement ? static_cast<double>(judgement->figures[all.size()]) : goal.measure->value(city);
        all.push_back(progressOf(goal, figure, city.rules()));
    }
    return all;
}

QString timeLeftText(const Scenario& scenario, const City& city) {
    const Tick year = city.rules().ticksPerYear;
    const Tick ticks = std::clamp(scenario.deadline - city.tick, Tick{0}, scenario.deadline - scenario.start);
    const auto months = static_cast<int>((12 * ticks + year - 1) / year);
    return months < 24 ? Tr::tr("%n month(s) left", nullptr, months)
                       : Tr::tr("%n year(s) left", nullptr, (months + 6) / 12);
}

} // namespace holm::scenarios
