#include "core/rules/classic/commands.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/rules/classic/disasters.h"

namespace holm::classic::commands {

Command setTax(int percent) {
    return {[percent](City& city) {
        Budget& budget = simulationOf(city).state.budget;
        if (percent < 0 || percent > Budget::kHighestTax)
            throw Error(Tr::tr("The tax must be from 0 to %1.").arg(Budget::kHighestTax));
        if (std::exchange(budget.tax, percent) != percent)
            city.history.mark({city.tick, Marker::Kind::Tax, percent});
    }};
}

Command setFunding(Service service, int percent) {
    return {[service, percent](City& city) {
        Budget& budget = simulationOf(city).state.budget;
        if (percent < 0 || percent > 100)
            throw Error(Tr::tr("A funding share must be from 0 to 100."));
        budget.funding[service] = percent;
    }};
}

Command setDifficulty(Difficulty difficulty) {
    return {[difficulty](City& city) { simulationOf(city).state.difficulty = difficulty; }};
}

Command setRandomDisasters(bool on) {
    return {[on](City& city) { simulationOf(city).state.disasters.atRandom = on; }};
}

Command startDisaster(Disaster disaster) {
    return {[disaster](City& city) { classic::startDisaster(city, disaster); }};
}

} // namespace holm::classic::commands
