#include "core/model/simulation.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/city.h"

namespace holm {
namespace {

/// The cost from which the charts mark a build.
constexpr Money kLargeBuild = 3000;

} // namespace

Simulation::Simulation(const RuleSet& rules) : rules_(&rules) {
    for (const Parameter& row : rules.parameters)
        parameters_.push_back(row.range.byDefault);
}

QString Simulation::whyUnaffordable(const City& city, const ChangeSet& changes) const {
    if (changes.cost == 0 || changes.cost <= city.funds)
        return {};
    return Tr::tr("That costs %1, and the city has %2.")
        .arg(rules().moneyText(changes.cost), rules().moneyText(city.funds));
}

void Simulation::apply(City& city, const ChangeSet& changes) {
    if (const QString reason = whyUnaffordable(city, changes); !reason.isEmpty())
        throw Error(reason);
    city.write(changes.cells);
    city.funds -= changes.cost;
    if (changes.cost >= kLargeBuild)
        city.history.mark({city.tick, Marker::Kind::Build, changes.cost});
}

} // namespace holm
