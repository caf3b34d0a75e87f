#include "core/rules/town/hint.h"

#include "core/base/text.h"
#include "core/map/names.h"
#include "core/rules/town/orders.h"

namespace holm::town {
namespace {

QString adviceOf(const Plan& plan, const City& city) {
    if (plan.builds.empty())
        return simulationOf(city).state.isFreeTown
                   ? Tr::tr("No new building would help. Demolishing or reclaiming might.")
                   : Tr::tr("Build nothing more: no building would raise the final score.");
    const Plan::Build& next = plan.builds.front();
    const QString what = u"%1 (%2)"_s.arg(kBuildings[next.kind].name.text())
                             .arg(QChar::fromLatin1(kBuildKeys[next.kind]).toUpper());
    if (ticksToSpare(plan, city) > 0)
        return Tr::tr("Wait %n tick(s), until %2. Then build: %1.", nullptr,
                      static_cast<int>(next.tick - outlookOf(city).economy.tick))
            .arg(what, city.rules().dateText(next.tick));
    return plan.input == Input::Keyboard && next.pos != outlookOf(city).cursor
               ? Tr::tr("Move to the marked cell, and build: %1.").arg(what)
               : Tr::tr("Build now: %1.").arg(what);
}

} // namespace

bool stillHolds(const Plan& plan, const City& solved, const City& city) {
    Outlook then = outlookOf(solved);
    const Outlook now = outlookOf(city);
    if (now.economy.tick < plan.start || now.economy.tick >= plan.end)
        return false;
    while (then.economy.tick < now.economy.tick)
        then.economy.finishTick();
    return then.economy == now.economy && ticksToSpare(plan, city) >= 0;
}

Tick ticksToSpare(const Plan& plan, const City& city) {
    const Outlook outlook = outlookOf(city);
    if (plan.builds.empty())
        return plan.end - outlook.economy.tick;
    const Plan::Build& next = plan.builds.front();
    return next.tick - outlook.economy.tick -
           (plan.input == Input::Keyboard ? stepsBetween(outlook.cursor, next.pos) : 0);
}

HintText hintOf(const Plan& plan, const City& city) {
    const QString prospect = !plan.isExact ? Tr::tr("This is a good guess: it leads to %1 people in %2.")
                             : plan.input == Input::Keyboard
                                 ? Tr::tr("The best play by keyboard from here leads to %1 people in %2.")
                                 : Tr::tr("The best play by mouse from here leads to %1 people in %2.");
    return {adviceOf(plan, city),
            prospect.arg(numberText(std::llround(peopleOf(plan.score))), city.rules().dateText(plan.end))};
}

} // namespace holm::town
