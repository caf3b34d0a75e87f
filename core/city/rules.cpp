#include "core/city/rules.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/city/city.h"

namespace holm {
namespace {

/// The cost from which the charts mark a build.
constexpr Money kLargeBuild = 3000;

/// A zone is still the one that was built after it has grown, or given its lot to a hospital or a church.
bool isSameThing(Cell a, Cell b) {
    const auto lot = [](Cell cell) {
        const bool offered = cell.cover == Cover::Hospital || cell.cover == Cover::Church;
        return Cell{cell.ground, offered ? Cover::Residential : cell.cover, cell.shape};
    };
    return lot(a) == lot(b);
}

/// Turns each cell from one side of its change to the other, once all are known to be as expected.
void rewrite(City& city, const ChangeSet& changes, Cell CellChange::*from, Cell CellChange::*to) {
    std::vector<CellChange> actual;
    actual.reserve(changes.cells.size());
    for (const CellChange& change : changes.cells) {
        if (!city.map.contains(change.pos) || !isSameThing(city.map[change.pos], change.*from))
            throw Error(
                Tr::tr("That is no longer possible: a disaster or time has changed the cell at %1, %2.")
                    .arg(change.pos.x)
                    .arg(change.pos.y));
        actual.push_back({change.pos, city.map[change.pos], change.*to});
    }
    city.write(std::move(actual));
}

} // namespace

QString Rules::whyUnaffordable(const City& city, const ChangeSet& changes) const {
    if (changes.cost == 0 || changes.cost <= city.funds)
        return {};
    return Tr::tr("That costs %1, and the city has %2.").arg(moneyText(changes.cost), moneyText(city.funds));
}

void Rules::apply(City& city, const ChangeSet& changes) {
    if (const QString reason = whyUnaffordable(city, changes); !reason.isEmpty())
        throw Error(reason);
    rewrite(city, changes, &CellChange::before, &CellChange::after);
    city.funds -= changes.cost;
    if (changes.cost >= kLargeBuild)
        city.history.mark({city.tick, Marker::Kind::Build, changes.cost});
}

void Rules::revert(City& city, const ChangeSet& changes) {
    rewrite(city, changes, &CellChange::after, &CellChange::before);
    city.funds = std::min(kMostMoney, city.funds + changes.cost);
    if (changes.cost >= kLargeBuild)
        city.history.unmark(Marker::Kind::Build, changes.cost);
}

} // namespace holm
