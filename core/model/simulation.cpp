#include "core/model/simulation.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/city.h"

namespace holm {
namespace {

/// The cost from which the charts mark a build.
constexpr Money kLargeBuild = 3000;

/// A zone is still the one that was built after it has grown, or given its lot to a hospital or a church.
bool isSameThing(Cell a, Cell b, BuildingKinds kinds) {
    const auto lot = [=](Cell cell) { return Cell{cell.ground, builtAs(cell.cover, kinds), cell.shape}; };
    return lot(a) == lot(b);
}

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
    std::vector<CellChange> actual;
    actual.reserve(changes.cells.size());
    for (const CellChange& change : changes.cells) {
        if (!city.map.contains(change.pos) ||
            !isSameThing(city.map[change.pos], change.before, city.map.kinds()))
            throw Error(
                Tr::tr("That is no longer possible: a disaster or time has changed the cell at %1, %2.")
                    .arg(change.pos.x)
                    .arg(change.pos.y));
        actual.push_back({change.pos, city.map[change.pos], change.after});
    }
    city.write(std::move(actual));
    city.funds -= changes.cost;
    if (changes.cost >= kLargeBuild)
        city.history.mark({city.tick, Marker::Kind::Build, changes.cost});
}

} // namespace holm
