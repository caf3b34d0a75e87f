#include "core/rules/town/hint.h"

#include "core/base/text.h"
#include "core/rules/town/orders.h"

namespace holm::town {
namespace {

QString adviceOf(const Solution& solution, const City& city) {
    if (solution.builds.empty())
        return simulationOf(city).state.isFreeTown
                   ? Tr::tr("No new building would help. Demolishing or reclaiming might.")
                   : Tr::tr("Build nothing more: no building would raise the final score.");
    const Solution::Build& next = solution.builds.front();
    const QString what = u"%1 (%2)"_s.arg(kBuildings[next.kind].name.text())
                             .arg(QChar::fromLatin1(kBuildKeys[next.kind]).toUpper());
    if (ticksToSpare(solution, city) > 0)
        return Tr::tr("Wait %n tick(s), until %2. Then build: %1.", nullptr,
                      static_cast<int>(next.tick - outlookOf(city).economy.tick))
            .arg(what, city.rules().dateText(next.tick));
    return solution.input == Input::Keyboard && next.pos != outlookOf(city).cursor
               ? Tr::tr("Move to the marked cell, and build: %1.").arg(what)
               : Tr::tr("Build now: %1.").arg(what);
}

} // namespace

bool stillHolds(const Solution& solution, const City& solved, const City& city) {
    Outlook then = outlookOf(solved);
    const Outlook now = outlookOf(city);
    if (now.economy.tick < solution.start || now.economy.tick >= solution.end)
        return false;
    while (then.economy.tick < now.economy.tick)
        then.economy.finishTick();
    return then.economy == now.economy && ticksToSpare(solution, city) >= 0;
}

Tick ticksToSpare(const Solution& solution, const City& city) {
    const Outlook outlook = outlookOf(city);
    if (solution.builds.empty())
        return solution.end - outlook.economy.tick;
    const Solution::Build& next = solution.builds.front();
    return next.tick - outlook.economy.tick -
           (solution.input == Input::Keyboard ? stepsBetween(outlook.cursor, next.pos) : 0);
}

HintText hintOf(const Solution& solution, const City& city) {
    const QString prospect = !solution.isExact ? Tr::tr("This is a good guess: it leads to %1 people in %2.")
                             : solution.input == Input::Keyboard
                                 ? Tr::tr("The best play by keyboard from here leads to %1 people in %2.")
                                 : Tr::tr("The best play by mouse from here leads to %1 people in %2.");
    return {adviceOf(solution, city), prospect.arg(numberText(std::llround(peopleOf(solution.score))),
                                                   city.rules().dateText(solution.end))};
}

} // namespace holm::town
