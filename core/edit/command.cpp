#include "core/edit/command.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/parameters.h"

namespace holm::commands {

Command apply(std::shared_ptr<const ChangeSet> changes) {
    const std::size_t bytes = changes->cells.capacity() * sizeof(CellChange);
    return {[changes = std::move(changes)](City& city) {
                if (changes->isRefused())
                    throw Error(changes->refusal);
                city.simulation().apply(city, *changes);
            },
            bytes};
}

Command apply(ChangeSet changes) {
    return apply(std::make_shared<const ChangeSet>(std::move(changes)));
}

Command noteUndo() {
    return {[](City& city) { city.simulation().noteUndo(); }};
}

Command setMode(Mode mode) {
    return {[mode](City& city) { city.mode = mode; }};
}

Command setName(const QString& name) {
    return {[name](City& city) {
        if (name.size() > City::kLongestName)
            throw Error(Tr::tr("A city's name can have at most %1 characters.").arg(City::kLongestName));
        city.name = name;
    }};
}

Command setFunds(Money funds) {
    return {[funds](City& city) {
        if (funds < 0 || funds > kMostMoney)
            throw Error(Tr::tr("Funds must be from 0 to %1.").arg(numberText(kMostMoney)));
        city.funds = funds;
    }};
}

Command setYear(int year) {
    return {[year](City& city) {
        if (year < kFirstYear || year > kLatestYear)
            throw Error(Tr::tr("The year must be from %1 to %2.").arg(kFirstYear).arg(kLatestYear));
        Tick shift = std::max(-city.tick, Tick{year - city.year()} * city.rules().ticksPerYear);
        // A Town's first year is one tick longer than the others.
        if (city.rules().yearAt(city.tick + shift) < year)
            ++shift;
        city.moveDate(shift);
    }};
}

Command setSeed(std::uint64_t seed) {
    return {[seed](City& city) { city.random = Random::seeded(seed); }};
}

Command setParameter(QAnyStringView key, double value) {
    return {[key = key.toString(), value](City& city) { holm::setParameter(city, key, value); }};
}

Command replaceMap(Map map) {
    const std::size_t bytes = map.bytesApartFrom({});
    return {[map = std::move(map)](City& city) { city.replaceMap(map); }, bytes};
}

} // namespace holm::commands
