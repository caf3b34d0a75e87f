#include "core/scenarios/first_town.h"

#include "core/base/text.h"
#include "core/classic/rules.h"
#include "core/scenarios/authoring.h"

namespace holm::scenarios {
namespace {

constexpr int kHomeZones = 8;
constexpr int kIndustrialZones = 4;
constexpr int kShopZones = 2;
constexpr int kFirstPeople = 500;

/// Makes a step need every zone to be served.
template <typename IsServed>
Step forEveryZone(Step step, const classic::Buildings& buildings, IsServed isServed) {
    int zones = 0;
    for (const classic::Building& building : buildings.all()) {
        if (!isZone(building.kind))
            continue;
        ++zones;
        if (isServed(building))
            ++step.done;
        else if (!step.place)
            step.place = building.anchor();
    }
    step.needed = std::max(1, zones);
    return step;
}

} // namespace

std::vector<Step> firstTownSteps(const City& city) {
    const classic::Index& index = classic::rulesOf(city).index;
    const classic::Counts& counts = index.counts;
    const auto people = static_cast<int>(counts.census.people());
    const classic::Scenario* scenario = scenarioOf(city);
    const auto goal = scenario && !scenario->goals.empty() ? scenario->goals.front().value : 0;
    // A hospital or a church stands on a lot that the player zoned for homes.
    const int homes = counts.of(Cover::Residential) + counts.of(Cover::Hospital) + counts.of(Cover::Church);

    return {
        {Tr::tr("Zone for homes"),
         Tr::tr("Drag out a row of residential zones along each side of the road. You mark the land, and "
                "people build on it."),
         homes, kHomeZones, Tool::Residential},
        {Tr::tr("Zone for shops"), Tr::tr("Put commercial zones by the road, next to the homes."),
         counts.of(Cover::Commercial), kShopZones, Tool::Commercial},
        {Tr::tr("Zone for industry"),
         Tr::tr("People come for work. Industry pollutes, so put it further along the road."),
         counts.of(Cover::Industrial), kIndustrialZones, Tool::Industrial},
        {Tr::tr("Build a power plant"),
         Tr::tr("A coal plant can power some 70 zones. It smokes, so keep it by the industry."),
         counts.of(Cover::Coal) + counts.of(Cover::Nuclear), 1, Tool::Coal},
        forEveryZone(
            {.title = Tr::tr("Power every zone"),
             .text = Tr::tr("Buildings that touch pass power on. Drag power lines over the gaps, and "
                            "across the road."),
             .tool = Tool::Wire},
            index.buildings, [&](const classic::Building& zone) { return index.power.reaches(zone); }),
        forEveryZone({.title = Tr::tr("Give every zone a road"),
                      .text = Tr::tr("A zone needs a road along one of its sides, joined to the others."),
                      .tool = Tool::Road},
                     index.buildings, [](const classic::Building& zone) { return zone.hasRoad(); }),
        {Tr::tr("Let time run"),
         Tr::tr("Start the clock and watch people move in. The three bars at the top show which zones are "
                "in demand."),
         people, kFirstPeople},
        {Tr::tr("Build a police station"),
         Tr::tr("Crime follows people. Put a station by the road among the homes; its upkeep comes out of "
                "the yearly taxes."),
         counts.of(Cover::Police), 1, Tool::Police},
        {Tr::tr("Keep growing"),
         Tr::tr("Zone more of what is in demand, and speed up the clock. If a zone stalls, inspect it to "
                "learn why."),
         people, static_cast<int>(std::min<std::int64_t>(goal + 1, std::numeric_limits<int>::max()))},
    };
}

} // namespace holm::scenarios
