#include "core/base/text.h"
#include "core/model/guide.h"
#include "core/rules/classic/simulation.h"

namespace holm::classic {
namespace {

constexpr int kHomeZones = 8;
constexpr int kIndustrialZones = 4;
constexpr int kShopZones = 2;
constexpr int kFirstPeople = 500;
/// In cells: the road that the town starts with, and how much the player adds.
constexpr int kFirstRoad = 29;
constexpr int kNewRoad = 15;

/// Makes a step need every zone to be served.
template <typename IsServed>
GuideStep forEveryZone(GuideStep step, const Buildings& buildings, IsServed isServed) {
    int zones = 0;
    for (const Building& building : buildings.all()) {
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

/// A young town's population goes up and down, and a step must not come back for that.
int mostPeople(const City& city) {
    const std::size_t population = measureIndex(city.rules(), kPopulationKey);
    double most = city.simulation().population();
    for (std::size_t month = 0; month < city.history.size() && most < kFirstPeople; ++month)
        most = std::max(most, city.history[month][population]);
    return static_cast<int>(std::min<double>(most, kFirstPeople));
}

} // namespace

std::vector<GuideStep> firstTownSteps(const City& city) {
    const Index& index = simulationOf(city).index;
    const Counts& counts = index.counts;
    const auto people = static_cast<int>(counts.census.people());
    const std::optional<Scenario>& scenario = city.scenario;
    const auto goal = scenario && !scenario->goals.empty() ? scenario->goals.front().value : 0;
    // A hospital or a church stands on a lot that the player zoned for homes.
    const int homes = counts.of(Kind::Residential) + counts.of(Kind::Hospital) + counts.of(Kind::Church);

    return {
        {Tr::tr("Zone for homes"),
         Tr::tr("Pick the Residential tool, and drag out four zones on each side of the road, from its left "
                "end. You mark the land, and people build on it."),
         homes, kHomeZones, "residential"},
        {Tr::tr("Zone for shops"),
         Tr::tr("Put commercial zones by the road, next to the homes. The red marks mean that there is no "
                "power yet; that comes soon."),
         counts.of(Kind::Commercial), kShopZones, "commercial"},
        {Tr::tr("Zone for industry"),
         Tr::tr("People come for work. Industry pollutes, so put it further along the road."),
         counts.of(Kind::Industrial), kIndustrialZones, "industrial"},
        {Tr::tr("Build a power plant"),
         Tr::tr("A coal plant can power some 70 zones. It smokes, so keep it by the industry."),
         counts.of(Kind::Coal) + counts.of(Kind::Nuclear), 1, "coal"},
        forEveryZone({.title = Tr::tr("Power every zone"),
                      .text = Tr::tr("Buildings that touch pass power on. Drag wires over the gaps and "
                                     "across the road, until no red mark is left."),
                      .tool = "wire"},
                     index.buildings, [&](const Building& zone) { return index.power.reaches(zone); }),
        forEveryZone({.title = Tr::tr("Give every zone a road"),
                      .text = Tr::tr("A zone needs a road along one of its sides, joined to the others."),
                      .tool = "road"},
                     index.buildings, [](const Building& zone) { return zone.hasRoad(); }),
        {Tr::tr("Let time run"),
         Tr::tr("Start the clock and watch people move in. The three bars at the top show which zones are "
                "in demand."),
         mostPeople(city), kFirstPeople},
        {Tr::tr("Build a police station"),
         Tr::tr("Crime follows people. Put a station by the road among the homes; its upkeep comes out of "
                "the yearly taxes."),
         counts.of(Kind::Police), 1, "police"},
        {Tr::tr("Lay a new street"),
         Tr::tr("The town needs room. Drag a road out from the first one, and leave space for zones on both "
                "sides."),
         std::max(0, counts.roads - kFirstRoad), kNewRoad, "road"},
        {Tr::tr("Keep growing"),
         Tr::tr("Zone more of what the bars ask for, and speed up the clock. Parks draw people in. If a zone "
                "stays empty, the Inspect tool says why."),
         people, static_cast<int>(std::min<std::int64_t>(goal + 1, std::numeric_limits<int>::max()))},
    };
}

} // namespace holm::classic
