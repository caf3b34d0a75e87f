#include "core/study/levers.h"

#include "core/base/text.h"
#include "core/rules/classic/commands.h"
#include "core/rules/classic/simulation.h"

namespace holm {
namespace {

constexpr int kTaxStep = 3;
constexpr int kFundingStep = 25;

Lever fundingOf(classic::Service service, const QString& key, const QString& name) {
    return {key,
            name,
            100,
            kFundingStep,
            [service](const City& city) { return classic::simulationOf(city).state.budget.funding[service]; },
            [service](int percent) { return classic::commands::setFunding(service, percent); }};
}

} // namespace

std::vector<Lever> allLevers() {
    return {{u"tax"_s, Tr::tr("Tax"), classic::Budget::kHighestTax, kTaxStep,
             [](const City& city) { return classic::simulationOf(city).state.budget.tax; },
             classic::commands::setTax},
            fundingOf(classic::kTransport, u"transport"_s, Tr::tr("Transport funding")),
            fundingOf(classic::kPoliceService, u"police"_s, Tr::tr("Police funding")),
            fundingOf(classic::kFireService, u"fire"_s, Tr::tr("Fire funding"))};
}

bool hasLevers(const City& city) {
    return city.simulationAs<classic::ClassicSimulation>() != nullptr;
}

bool hasRandomDisasters(const City& city) {
    return hasLevers(city) && classic::simulationOf(city).state.disasters.atRandom;
}

Command setRandomDisasters(bool on) {
    return {[on](City& city) {
        if (hasLevers(city))
            classic::commands::setRandomDisasters(on).run(city);
    }};
}

} // namespace holm
